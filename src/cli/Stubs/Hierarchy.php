<?php

declare(strict_types=1);

namespace JniBridge\Cli\Stubs;

use JniBridge\Cli\ClassFile\JavaType;

/** What the classes inherit. */
final class Hierarchy
{
    /** @var array<string, array<string, JavaType>> */
    private array $ancestors = [];

    /** @var array<string, array<string, string>> */
    private array $declarers = [];

    /** @var array<string, bool> */
    private array $functional = [];

    /** @param array<string, ClassModel> $classes */
    public function __construct(public readonly array $classes)
    {
    }

    /**
     * The class and its known supertypes, each with its arguments in terms of the class's own variables. Each comes
     * before its own supertypes, so that an overriding method is met before the one that it overrides.
     *
     * @return array<string, JavaType>
     */
    public function ancestors(string $name): array
    {
        $class = $this->classes[$name] ?? null;
        if ($class === null || isset($this->ancestors[$name])) {
            return $this->ancestors[$name] ?? [];
        }
        $ancestors = [$name => new JavaType('class', $name, array_values($class->variables))];

        // Stored now, this ends the recursion if class files make a class its own ancestor.
        $this->ancestors[$name] = $ancestors;
        foreach ($class->supertypes as $supertype) {
            foreach ($this->ancestors($supertype->name) as $inherited => $type) {
                $values = $this->classes[$supertype->name]->valuesIn($supertype);
                $type = $ancestors[$inherited] ?? $type->substitute($values);
                unset($ancestors[$inherited]);
                $ancestors[$inherited] = $type;
            }
        }

        return $this->ancestors[$name] = $ancestors;
    }

    public function isSubtype(string $name, string $of): bool
    {
        return $name === $of || isset($this->ancestors($name)[$of]);
    }

    /** @return list<JavaType> the known direct supertypes */
    public function parents(ClassModel $class): array
    {
        return array_values(array_filter(
            $class->supertypes,
            fn (JavaType $type): bool => isset($this->classes[$type->name])
                && !$this->isSubtype($type->name, $class->name),
        ));
    }

    /**
     * The names of the instance methods that the class's stub must declare. PHP has one method a name, so that one
     * holds all the overloads: it is declared again where a class adds to them, or its parents disagree.
     *
     * @return list<string>
     */
    public function declaredNames(ClassModel $class): array
    {
        return array_keys($this->declarers($class), $class->name, true);
    }

    /**
     * The static or the instance methods of that name, inherited ones included.
     *
     * @return list<Member>
     */
    public function overloads(ClassModel $class, string $name, bool $static): array
    {
        $overloads = [];
        foreach ($this->ancestors($class->name) as $type) {
            $owner = $this->classes[$type->name];
            $isInherited = !$static || !$owner->isInterface || $owner === $class;
            foreach ($isInherited ? $owner->methods[$name] ?? [] : [] as $method) {
                if ($method->is(ClassModel::STATIC) === $static) {
                    $method = $method->substitute($owner->valuesIn($type));
                    $overloads[$method->key()] ??= $method;
                }
            }
        }

        return array_values($overloads);
    }

    /** @return list<string> of all its methods, inherited ones included */
    public function methodNames(ClassModel $class): array
    {
        $methods = [];
        foreach ($this->ancestors($class->name) as $type) {
            $methods += $this->classes[$type->name]->methods;
        }

        return array_keys($methods);
    }

    /** Whether a Closure can implement it: all its abstract methods, apart from Object's, have one name. */
    public function isFunctional(ClassModel $class): bool
    {
        return $this->functional[$class->name] ??= $class->isInterface && count($this->abstractNames($class)) === 1;
    }

    /** @return array<string> */
    private function abstractNames(ClassModel $class): array
    {
        return array_filter(
            array_diff($this->methodNames($class), ['equals', 'hashcode', 'tostring']),
            fn (string $name): bool => [] !== array_filter(
                $this->overloads($class, $name, static: false),
                static fn (Member $method): bool => $method->is(ClassModel::ABSTRACT),
            ),
        );
    }

    /** @return array<string, string> for each instance method's name, the class whose stub declares it */
    private function declarers(ClassModel $class): array
    {
        if (isset($this->declarers[$class->name])) {
            return $this->declarers[$class->name];
        }
        $declarers = $this->declarers[$class->name] = [];
        foreach ($this->parents($class) as $parent) {
            foreach ($this->declarers($this->classes[$parent->name]) as $name => $declarer) {
                $declarers[$name] = ($declarers[$name] ?? $declarer) === $declarer ? $declarer : $class->name;
            }
        }
        foreach ($class->methods as $name => $methods) {
            if (array_filter($methods, static fn (Member $method): bool => !$method->is(ClassModel::STATIC)) !== []) {
                $declarers[$name] = $class->name;
            }
        }

        return $this->declarers[$class->name] = $declarers;
    }
}
