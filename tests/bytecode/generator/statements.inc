<?php

declare(strict_types=1);

namespace JniBridge\Tests\Generator;

/** Writes statements. Every jump is conditional, so that javac finds nothing unreachable. */
final class Statements
{
    private const EXPRESSION_DEPTH = 3;

    private const SIMPLE = [
        'show("$new", $same);', 'show("$new", $same);', '$local = $same;', '$place = $same;', 'trace($same);',
        'state.swap$Name($same);', 'log.add($printable);', 'if ($boolean && $boolean) throw failure($int);',
        'System.arraycopy(state.array$Name, $index, state.grid$Name[$index], $index & 1, 1);',
        'state.grid$Name[$index] = state.array$Name.clone();',
        'show("$new", Arrays.deepToString(new $type[$index][$index][$index & 1]));',
        'show("$new", Arrays.deepToString(new $type[$index][$index][]));',
    ];

    private const NUMERIC = ['$place++;', '--$place;', '$place += $number;', '$place *= $same;', '$local -= 200;'];

    private const CAUGHT = [
        'ArithmeticException', 'IndexOutOfBoundsException', 'IllegalStateException | NullPointerException', 'Failure',
        'RuntimeException', 'Throwable',
    ];

    public function __construct(private readonly Dice $dice, private readonly Expressions $expressions)
    {
    }

    public function block(Scope $scope, int $depth): string
    {
        $lines = [];
        for ($left = $this->dice->between(1, 3); $left > 0; $left--) {
            if ($this->dice->chance(25)) {
                $variable = $this->variable();
                $lines[] = $variable->declaration() . ' = ' . $this->fill('$same;', $scope, $variable->type);
                $scope = $scope->with($variable);
            }
            $lines[] = $this->statement($scope, $depth);
        }
        return "{\n" . implode("\n", $lines) . "\n}";
    }

    public function variable(): Variable
    {
        $access = $this->dice->chance(30) ? Access::Final : Access::Assignable;
        return new Variable($this->dice->name('v'), $this->dice->pick(Type::ANY), $access);
    }

    /** A block that throws nothing. */
    public function guarded(Scope $scope, int $depth): string
    {
        return 'try ' . $this->block($scope, $depth) . $this->handler('RuntimeException', '');
    }

    private function statement(Scope $scope, int $depth): string
    {
        $body = fn (): string => $this->block($scope, $depth - 1);
        return match ($this->dice->between($depth > 0 ? 1 : 10, 16)) {
            1 => $this->fill('if ($boolean) ', $scope) . $body() . ($this->dice->chance(50) ? ' else ' . $body() : ''),
            2, 3 => $this->loop($scope, $depth - 1),
            4, 5 => $this->switch($scope, $depth - 1),
            6, 7 => $this->try($scope, $depth - 1),
            8 => $this->fill('synchronized (state($int)) ', $scope) . $body(),
            9 => $this->fill('run(() -> ', $scope) . $this->block($scope->captured(), $depth - 1) . ');',
            10, 11 => $this->fill('if ($boolean) ' . $this->dice->pick($scope->jumps ?: ['trace($any);']), $scope),
            12 => $this->fill($this->dice->pick(self::NUMERIC), $scope, $this->dice->pick(Type::NUMERIC)),
            default => $this->fill($this->dice->pick(self::SIMPLE), $scope),
        };
    }

    private function loop(Scope $scope, int $depth): string
    {
        [$label, $i, $count] = [$this->dice->name('loop'), $this->dice->name('i'), $this->dice->between(1, 4)];
        $any = $this->dice->pick(Type::ANY);
        [$type, $before, $after] = $this->dice->pick([
            [Type::Int, "$label: for (int $i = 0; $i < $count; $i++) ", ''],
            [Type::Long, "$label: for (long $i = $count; $i > 0 && (\$boolean || $i > 1); $i--) ", ''],
            [Type::Double, "$label: for (double $i = 0; $i < $count; $i += 1.25) ", ''],
            [Type::Int, "int $i = $count;\n$label: while ($i-- > 0) ", ''],
            [Type::Byte, "byte $i = 0;\n$label: do ", " while (++$i < $count);"],
            [$any, "$label: for (\$type $i : state.array\$Name) ", ''],
            [$any, "$label: for (\$type $i : Arrays.<\$Box>asList(\$same, \$same)) ", ''],
        ]);
        $inside = $scope->with(new Variable($i, $type, Access::Counter));
        $inside = $inside->withJumps("break $label;", "continue $label;");
        return $this->fill($before, $scope, $type) . $this->block($inside, $depth) . $after;
    }

    private function switch(Scope $scope, int $depth): string
    {
        $low = $this->dice->pick([-2, 0, 1000, -2 ** 31, 2 ** 31 - 4]);
        $sparse = ['Integer.MIN_VALUE', '-1', '0', '1', '128', '65535', 'Integer.MAX_VALUE'];
        [$selector, $labels] = $this->dice->pick([
            ["\$int % 5 + ($low)", range($low, $low + 3)],
            ["(\$int & 3) + ($low)", range($low, $low + 3)],
            ['$int', $sparse],
            ['($int & 3) * 1000', [-1000, 0, 1000, 2000, 3000]],
            ['(Character) (char) (\'a\' + $index)', ["'a'", "'b'", "'c'", "'z'"]],
            ['$boolean ? $String : $boolean ? "Aa" : "BB"', Type::String->edges()],
            ['color($int)', ['RED', 'GREEN', 'BLUE', 'BLACK']],
        ]);
        $cases = array_map(static fn (int|string $label): string => "case $label", $labels);
        $text = $this->fill("switch ($selector) {\n", $scope);
        foreach ($this->dice->some([...$cases, 'default'], 2, 5) as $case) {
            $text .= "$case: " . $this->block($scope->withJumps('break;'), min($depth, $this->dice->between(0, 1)));
            $text .= $this->dice->chance(65) ? "\nbreak;\n" : "\n";
        }
        return "$text}";
    }

    private function try(Scope $scope, int $depth): string
    {
        $resource = fn (): string => $this->fill('Resource $new = open($int)', $scope);
        $resources = $this->dice->chance(35) ? '(' . implode('; ', $this->dice->several(1, 2, $resource)) . ') ' : '';
        $text = "try $resources" . $this->block($scope->withJumps('throw failure($int);'), $depth);
        $caught = array_intersect(self::CAUGHT, $this->dice->some(self::CAUGHT, 0, 2));
        foreach ($caught as $class) {
            $text .= $this->handler($class, $this->statement($scope, 0) . "\n");
        }
        return $caught === [] || $this->dice->chance(40) ? "$text finally " . $this->block($scope, 0) : $text;
    }

    private function handler(string $class, string $then): string
    {
        $name = $this->dice->name('e');
        return " catch ($class $name) {\ncaught(\"$name\", $name);\n$then}";
    }

    private function fill(string $form, Scope $scope, ?Type $type = null): string
    {
        $depth = $this->dice->between(1, self::EXPRESSION_DEPTH);
        return $this->expressions->fill($form, $type ?? $this->dice->pick(Type::ANY), $scope, $depth);
    }
}
