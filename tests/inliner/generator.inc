<?php

/** Writes random Java programs in which nested classes use each other's private members in every way. */

declare(strict_types=1);

final class ProgramGenerator
{
    private const VALUES = [
        'boolean' => ['true', 'false', 'n > 2'],
        'byte' => ['(byte) 127', '(byte) n'],
        'char' => ["'x'", '(char) (65 + n)'],
        'short' => ['(short) -32768', '(short) n'],
        'int' => ['7', 'n', 'next()', 'n % 2 == 0 ? next() : 100 / (n % 3)'],
        'long' => ['1L << 40', '(long) next()'],
        'float' => ['1.5f', 'n * 0.25f'],
        'double' => ['-2.5', 'next() / 3.0'],
        'Integer' => ['3', 'next()', '(Integer) null'],
        'Long' => ['9L', '(long) n'],
        'String' => ['"s"', '"n" + next()', '(String) null'],
        'int[]' => ['new int[] {n, 2}'],
    ];
    private const METHODS = [
        'a' => ['int', []],
        'b' => ['long', ['long', 'int']],
        'c' => ['void', ['String', 'double']],
        'd' => ['String', ['Integer']],
    ];

    private Random\Randomizer $random;
    private array $classes = [];

    public function __construct(int $seed)
    {
        $this->random = new Random\Randomizer(new Random\Engine\Mt19937($seed));
    }

    public function program(string $name): string
    {
        for ($i = 0, $count = $this->random->getInt(2, 5); $i < $count; $i++) {
            $parent = $i > 0 && $this->chance(60) ? 'C' . $this->random->getInt(0, $i - 1) : null;
            $this->classes["C$i"] = $this->plan($parent);
        }
        $members = $main = '';
        foreach ($this->classes as $class => $plan) {
            $members .= $this->declaration($class, $plan);
            $main .= "for (int i = 0; i < 3; i++) { $class.run(i); }\n"
                . "log(String.valueOf(java.io.ObjectStreamClass.lookup($class.class)));\n"
                . ($plan['implements'] ? "log(((I) new $class(1, null)).a());\n" : '');
        }
        return "public class $name {
            static int counter;
            static int next() { return ++counter % 11; }
            static String text(Object o) { return String.valueOf(o instanceof int[] ? ((int[]) o)[0] : o); }
            static void log(Object o) { System.out.print(text(o) + \" \"); }
            static int line(Throwable t) {
                for (StackTraceElement e : t.getStackTrace()) {
                    if (e.getMethodName().equals(\"run\")) return e.getLineNumber();
                }
                return 0;
            }
            interface I { default int a() { return -1; } }
            $members
            public static void main(String[] arguments) { $main System.out.println(\"done\"); }
        }";
    }

    /** Names repeat between the classes, so that fields hide and methods override or nearly do. */
    private function plan(?string $parent): array
    {
        $above = $this->classes[$parent ?? ''] ?? ['inherited' => []];
        $plan = ['parent' => $parent, 'fields' => [], 'methods' => [], 'inherited' => $above['inherited']];
        foreach (['p', 'q', 'r', 's'] as $field) {
            $plan['fields'][$field] = [$this->pick(array_keys(self::VALUES)), $this->chance(30) ? 'static' : ''];
        }
        $plan['implements'] = $this->chance(20);
        $plan['inherited'] += $plan['implements'] ? ['a' => true] : [];
        foreach (array_keys(self::METHODS) as $method) {
            if ($this->chance(50)) {
                $visible = isset($plan['inherited'][$method]) || $this->chance(15);
                $plan['methods'][$method] = $visible ? 'public' : $this->pick(['private', 'private', 'private static']);
                $plan['inherited'] += $visible ? [$method => true] : [];
            }
        }
        return $plan + ['serializable' => $this->chance(15), 'uid' => $this->chance(60)];
    }

    private function declaration(string $class, array $plan): string
    {
        $wanted = ['I' => $plan['implements'], 'java.io.Serializable' => $plan['serializable']];
        $interfaces = array_keys(array_filter($wanted));
        $text = "static class $class" . ($plan['parent'] ? " extends {$plan['parent']}" : '')
            . ($interfaces ? ' implements ' . implode(', ', $interfaces) : '') . " {\nstatic final int n = 1;\n"
            . ($plan['uid'] ? "private static final long serialVersionUID = 1;\n" : '');
        foreach ($plan['fields'] as $field => [$type, $static]) {
            $text .= "private $static $type $field = {$this->value($type)};\n";
        }
        $super = $plan['parent'] ? 'super(x + 1, y);' : '';
        $text .= "private $class(long x, String y) { $super log(\"$class\" + x + y); }\n";
        foreach ($plan['methods'] as $method => $modifiers) {
            [$result, $types] = self::METHODS[$method];
            $parameters = implode(', ', array_map(fn ($type, $i) => "$type v$i", $types, array_keys($types)));
            $logs = implode(array_map(fn ($i) => "log(v$i);", array_keys($types)));
            $return = $result === 'void' ? '' : "return {$this->value($result)};";
            $text .= "$modifiers $result $method($parameters) { log(\"$class.$method\"); $logs $return }\n";
        }
        $locals = implode(array_map(fn ($c) => "final $c o$c = {$this->instance($c)};\n", array_keys($this->classes)));
        $body = implode(array_map(fn () => $this->guarded(), range(1, 8)));
        return "$text static void run(final int n) {\n$locals$body}\n}\n";
    }

    /** An instance of the class or of a subclass, made with a branch among the arguments. */
    private function instance(string $class): string
    {
        $subclasses = array_keys(array_filter($this->classes, fn ($plan) => $plan['parent'] === $class));
        $made = $this->pick([$class, ...$subclasses]);
        return "new $made(next(), {$this->pick(['null', 'n > 0 ? "y" : null'])})";
    }

    private function guarded(): string
    {
        return "try {\n{$this->statement(2)}} catch (RuntimeException e) { log(e.getClass()); log(line(e)); }\n";
    }

    private function statement(int $depth): string
    {
        $inner = fn () => $this->statement($depth - 1);
        $keys = $this->pick([[0, 1], [1, 1000]]);
        return match ($this->random->getInt(0, $depth ? 12 : 4)) {
            0, 1 => "{$this->assignment()};\n",
            2 => "log({$this->assignment()});\n",
            3 => "log({$this->field()[1]});\n",
            4 => $this->call(),
            5 => "if (next() % 2 == 0) {\n{$inner()}} else {\n{$inner()}}\n",
            6 => "for (int i$depth = 0; i$depth < 2; i$depth++) {\n{$inner()}{$inner()}}\n",
            7 => "switch (n) {\ncase $keys[0]: {$inner()}case $keys[1]: {$inner()}break;\ndefault: {$inner()}}\n",
            8 => "try {\n{$inner()}} finally {\n{$inner()}}\n",
            9 => "((Runnable) () -> {\n{$inner()}}).run();\n",
            10 => "new Object() { void go() {\n{$inner()}} }.go();\n",
            11 => "log(new StringBuilder(n > 0 ? text({$this->assignment()}) : text({$this->assignment()})));\n",
            12 => "synchronized (oC0) {\n{$inner()}}\n",
        };
    }

    private function receiver(string $class): string
    {
        return $this->pick(["o$class", "o$class", "(n == 1 ? null : o$class)", "(($class) {$this->instance($class)})"]);
    }

    /** Its type, and the expression. */
    private function field(): array
    {
        $class = $this->pick(array_keys($this->classes));
        $field = $this->pick(array_keys($this->classes[$class]['fields']));
        [$type, $static] = $this->classes[$class]['fields'][$field];
        return [$type, ($static ? $class : $this->receiver($class)) . ".$field"];
    }

    private function assignment(): string
    {
        [$type, $field] = $this->field();
        $value = "({$this->value($type)})";
        $steps = ["$field++", "--$field", "$field += $value", "$field /= $value"];
        return $this->pick(["$field = $value", ...match ($type) {
            'boolean' => ["$field ^= $value", "$field &= $value"],
            'String' => ["$field += $value", "$field += n", "$field += 1.5"],
            'int[]' => ["{$field}[0]++"],
            'float', 'double', 'Integer', 'Long' => $steps,
            default => [...$steps, "$field <<= 33L", "$field >>>= n", "$field *= 1.5", "$field += ($field = $value)"],
        }]);
    }

    private function call(): string
    {
        $class = $this->pick(array_keys($this->classes));
        if (!$this->classes[$class]['methods']) {
            return "{$this->instance($class)};\n";
        }
        $method = $this->pick(array_keys($this->classes[$class]['methods']));
        [$result, $types] = self::METHODS[$method];
        $call = "{$this->receiver($class)}\n.$method(" . implode(', ', array_map($this->value(...), $types)) . ')';
        return $result === 'void' || $this->chance(50) ? "$call;\n" : "log($call);\n";
    }

    private function value(string $type): string
    {
        return $this->pick(self::VALUES[$type]);
    }

    private function pick(array $choices): mixed
    {
        return $choices[$this->random->getInt(0, count($choices) - 1)];
    }

    private function chance(int $percent): bool
    {
        return $this->random->getInt(1, 100) <= $percent;
    }
}

/** Compiles the programs of some seeds, compares each before and after, and returns how many accessors went. */
function compare_generated_programs(array $seeds, string $compiler): int
{
    $sources = $jars = [];
    foreach ($seeds as $seed) {
        $sources["Seed$seed"] = (new ProgramGenerator($seed))->program("Seed$seed");
    }
    $classes = compiled($sources, $compiler);
    foreach (array_keys($sources) as $name) {
        $jars[$name] = jar_of(classes_of($name, $classes));
    }
    $gone = 0;
    foreach (compare_programs($jars) as $name => $report) {
        $gone += count($report['removed']);
        if (!str_ends_with($report['output'], "done\n")) {
            echo "$name did not finish: ", substr($report['output'], -200);
        }
        if (in_array('unusual-code', array_column($report['kept'], 'reason'), true)) {
            echo "$name has an accessor of a shape that is not understood\n";
        }
    }
    return $gone;
}
