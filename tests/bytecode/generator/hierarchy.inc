<?php

declare(strict_types=1);

namespace JniBridge\Tests\Generator;

/** Writes interfaces and classes that override Root's methods here and there, and say when they are initialised. */
final class Hierarchy
{
    /** @var array<string, array{Type, Type}> each method's result, which is also its first parameter, and its second */
    private array $methods = [];

    /** @var array<string, list<string>> */
    private array $ancestors = [];

    /** @var array<string, list<string>> the types that declare each method */
    private array $declarers = [];

    /** @var list<string> */
    private array $classes = [];

    public function __construct(private readonly Dice $dice, private readonly Expressions $expressions)
    {
        foreach ($dice->some(Type::cases(), 3, 5) as $type) {
            $this->methods[$dice->name('virtual')] = [$type, $dice->pick(Type::ANY)];
        }
    }

    public function source(): string
    {
        $interfaces = ['Root'];
        $text = $this->type('Root', null, [], false);
        foreach ($this->dice->several(2, 4, fn (): string => $this->dice->name('Face')) as $name) {
            $text .= $this->type($name, null, $this->dice->some($interfaces, 1, 2), false);
            $interfaces[] = $name;
        }
        $cases = '';
        foreach ($this->dice->several(3, 5, fn (): string => $this->dice->name('Kind')) as $index => $name) {
            $parent = $this->classes !== [] && $this->dice->chance(75) ? $this->dice->pick($this->classes) : null;
            $text .= $this->type($name, $parent, $this->dice->some($interfaces, $parent ? 0 : 1, 2), true);
            $this->classes[] = $name;
            $cases .= "case $index: return new $name(choice);\n";
        }
        return $text . "static Root make(int choice) {\nswitch (choice & 7) {\n$cases}\nreturn new Root() {};\n}\n";
    }

    /** Adds the calls of what source() wrote. */
    public function offer(Scope $scope): Scope
    {
        foreach ($this->methods as $name => [$type, $second]) {
            $class = $this->dice->pick($this->classes);
            $arguments = "\$same, \$$second->value";
            $function = "BiFunction<\$Box, {$second->box()}, \$Box>";
            $scope = $scope->withCall($type, "make(\$int).$name($arguments)")
                ->withCall($type, "new $class(\$int).$name($arguments)")
                ->withCall($type, "(($function) make(\$int)::$name).apply($arguments)");
        }
        foreach (array_keys($this->ancestors) as $name) {
            $scope = $scope->withCall(Type::Boolean, "make(\$int) instanceof $name");
        }
        return $scope->withCall(Type::Int, $this->dice->pick(array_keys($this->ancestors)) . '.MARK');
    }

    /** @param list<string> $interfaces */
    private function type(string $name, ?string $parent, array $interfaces, bool $isClass): string
    {
        $parents = array_filter([$parent, ...$interfaces]);
        $this->ancestors[$name] = array_values(array_unique([...$parents, ...$this->above($parents)]));
        $text = ($isClass ? 'static class' : 'interface') . " $name" . ($parent ? " extends $parent" : '');
        $text .= $interfaces === [] ? '' : ($isClass ? ' implements ' : ' extends ') . implode(', ', $interfaces);
        $text .= " {\n" . ($isClass ? 'static ' : '') . "int MARK = initialised(\"$name\");\n";
        if ($isClass) {
            $text .= "long own;\n$name(int seed) {\n" . ($parent ? "super(seed + 1);\n" : '');
            $text .= "own = trace(seed);\n}\n";
        }
        foreach (array_keys($this->methods) as $method) {
            if ($name === 'Root' || $this->isAmbiguous($name, $method) || $this->dice->chance(35)) {
                $text .= $this->method($name, $method, $this->supers($method, $parent, $interfaces), $isClass);
                $this->declarers[$method][] = $name;
            }
        }
        return "$text}\n";
    }

    /** @param list<string> $supers */
    private function method(string $owner, string $name, array $supers, bool $isClass): string
    {
        [$type, $second] = $this->methods[$name];
        $scope = (new Scope())->with(new Variable('a', $type, Access::Assignable));
        $scope = $scope->with(new Variable('b', $second, Access::Final));
        $scope = $isClass ? $scope->with(new Variable('this.own', Type::Long, Access::Assignable)) : $scope;
        $body = "show(\"$owner.$name\", a, b);\n";
        foreach ($this->dice->some($supers, 0, 2) as $super) {
            $reference = "((BiFunction<\$Box, {$second->box()}, \$Box>) $super::$name).apply";
            $body .= 'a = ' . ($this->dice->chance(75) ? "$super.$name" : $reference) . "(\$same, b);\n";
        }
        $head = ($isClass ? 'public' : 'default') . " \$type $name(\$type a, $second->value b)";
        return $this->expressions->fill("$head {\n{$body}return \$same;\n}\n", $type, $scope, 1);
    }

    /**
     * The ways in which a type with these parents may name an inherited method.
     *
     * @param list<string> $interfaces
     * @return list<string>
     */
    private function supers(string $method, ?string $parent, array $interfaces): array
    {
        $direct = array_diff($interfaces, $this->above(array_filter([$parent, ...$interfaces])));
        $declaring = array_intersect($direct, $this->declarers[$method] ?? []);
        return [...($parent ? ['super'] : []), ...array_map(static fn (string $name) => "$name.super", $declaring)];
    }

    /** Whether a type inherits several defaults, and no class's method to settle the matter. */
    private function isAmbiguous(string $name, string $method): bool
    {
        $inherited = array_intersect($this->declarers[$method], $this->ancestors[$name]);
        return array_intersect($inherited, $this->classes) === []
            && count(array_diff($inherited, $this->above($inherited))) > 1;
    }

    /**
     * @param array<string> $names
     * @return list<string>
     */
    private function above(array $names): array
    {
        return array_merge(...array_map(fn (string $name): array => $this->ancestors[$name], array_values($names)));
    }
}
