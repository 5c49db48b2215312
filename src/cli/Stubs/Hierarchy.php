<?php

declare(strict_types=1);

namespace JniBridge\Cli\Stubs;

use JniBridge\Cli\ClassFile\JavaType;

/** What the classes inherit, in Java and in PHP. */
final class Hierarchy
{
    private const THROWABLE = 'java.lang.Throwable';

    /** @var array<string, array<string, JavaType>> */
    private array $ancestors = [];

    /** @var array<string, array<string, string>> */
    private array $declarers = [];

    /** @var array<string, list<JavaType>> */
    private array $parents = [];

    /** @var array<string, bool> */
    private array $functional = [];

    /** @param array<string, ClassModel> $classes */
    public function __construct(public readonly array $classes, private readonly PhpNames $names)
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

    /** Where the JDK is missing, only the name of a missing supertype can tell. */
    public function isException(ClassModel $class): bool
    {
        $missing = [];
        foreach ($this->ancestors($class->name) as $type) {
            $supertypes = array_column($this->classes[$type->name]->supertypes, 'name', 'name');
            $missing += array_diff_key($supertypes, $this->classes);
        }

        return $this->isSubtype($class->name, self::THROWABLE)
            || preg_grep('/(Throwable|Exception|Error)$/', $missing) !== [];
    }

    /** The Java class that it extends in PHP. Throwable has none, since PHP throws only its own Exception's heirs. */
    public function superclass(ClassModel $class): ?JavaType
    {
        if ($class->isInterface || $class->name === self::THROWABLE) {
            return null;
        }
        foreach ($this->parents($class) as $parent) {
            if (!$this->classes[$parent->name]->isInterface) {
                return $parent;
            }
        }

        return null;
    }

    /** @return list<JavaType> those that it implements or extends in PHP */
    public function interfaces(ClassModel $class): array
    {
        $isInterface = fn (JavaType $parent): bool => $this->classes[$parent->name]->isInterface;

        return array_values(array_filter($this->parents($class), $isInterface));
    }

    /**
     * The names of the methods that the class's stub must describe. PHP has one method a name, so that one holds all
     * the overloads: it is described again where a class adds to them, or its parents disagree.
     *
     * @return list<string>
     */
    public function declaredNames(ClassModel $class): array
    {
        return array_keys($this->declarers($class), $class->name, true);
    }

    /** @return array<string, Member> the fields that its stub must describe, by name */
    public function declaredFields(ClassModel $class): array
    {
        $fields = [];
        foreach ($this->absorbed($class) as $type) {
            $owner = $this->classes[$type->name];
            foreach ($owner->fields as $name => $field) {
                $fields[$name] ??= $field->substitute($owner->valuesIn($type));
            }
        }

        return $fields;
    }

    /**
     * The methods of that name, inherited ones included. An interface's static methods are not inherited.
     *
     * @return list<Member>
     */
    public function overloads(ClassModel $class, string $name): array
    {
        $overloads = [];
        foreach ($this->ancestors($class->name) as $type) {
            $owner = $this->classes[$type->name];
            foreach ($owner->methods[$name] ?? [] as $method) {
                if (!$method->is(ClassModel::STATIC) || !$owner->isInterface || $owner === $class) {
                    $method = $owner->variables === [] ? $method : $method->substitute($owner->valuesIn($type));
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
            array_diff($this->methodNames($class), ['equals', 'hashCode', 'toString']),
            fn (string $name): bool => [] !== array_filter(
                $this->overloads($class, $name),
                static fn (Member $method): bool => $method->is(ClassModel::ABSTRACT),
            ),
        );
    }

    /** @return list<JavaType> its nearest supertypes that PHP can extend or implement, the superclass first */
    private function parents(ClassModel $class): array
    {
        if (isset($this->parents[$class->name])) {
            return $this->parents[$class->name];
        }
        $parents = $this->parents[$class->name] = [];
        foreach ($class->supertypes as $supertype) {
            $parent = $this->classes[$supertype->name] ?? null;
            if ($parent === null || $this->isSubtype($parent->name, $class->name)) {
                continue;
            }
            if ($this->names->has($parent->name) && !$parent->isFinal) {
                $parents[$parent->name] ??= $supertype;
                continue;
            }
            foreach ($this->parents($parent) as $grandparent) {
                $parents[$grandparent->name] ??= $grandparent->substitute($parent->valuesIn($supertype));
            }
        }

        return $this->parents[$class->name] = array_values($parents);
    }

    /** @return array<string, JavaType> the class, and those ancestors whose members no parent in PHP can give it */
    private function absorbed(ClassModel $class): array
    {
        $inherited = array_map($this->ancestors(...), array_column($this->parents($class), 'name'));

        return array_diff_key($this->ancestors($class->name), ...$inherited);
    }

    /** @return array<string, string> for each method's name, the class whose stub describes it */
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
        foreach ($this->absorbed($class) as $type) {
            foreach (array_keys($this->classes[$type->name]->methods) as $name) {
                $declarers[$name] = $class->name;
            }
        }

        return $this->declarers[$class->name] = $declarers;
    }
}
