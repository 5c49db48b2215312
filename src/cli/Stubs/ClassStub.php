<?php

declare(strict_types=1);

namespace JniBridge\Cli\Stubs;

use JniBridge\Cli\ClassFile\JavaType;

/**
 * Writes a class's two interfaces: that of its objects, and that of what jnibridge_class() returns. Interfaces let PHP
 * follow Java's multiple inheritance.
 */
final class ClassStub
{
    /** The types on which the bridge offers `foreach` and `[]`. */
    private const ITERABLE = [
        'java.util.Map', 'java.lang.Iterable', 'java.util.Iterator', 'java.util.Enumeration', 'java.util.stream.Stream',
    ];
    private const INDEXED = ['java.util.Map', 'java.util.List'];

    private readonly PhpTypes $types;
    private readonly MethodStub $method;

    public function __construct(private readonly Hierarchy $hierarchy, private readonly PhpNames $names)
    {
        $this->types = new PhpTypes($hierarchy, $names);
        $this->method = new MethodStub($this->types);
    }

    /** @param list<string> $lines */
    public static function comment(array $lines, string $indentation): string
    {
        $body = array_map(static fn (string $line): string => rtrim("$indentation * $line") . "\n", $lines);

        return "$indentation/**\n" . implode($body) . "$indentation */\n";
    }

    public function text(ClassModel $class): string
    {
        return $this->objectInterface($class) . "\n" . $this->classInterface($class);
    }

    private function objectInterface(ClassModel $class): string
    {
        $tags = ["An object of the Java type $class->name.", '', ...$class->deprecated ? ['@deprecated'] : []];
        foreach ($class->variables as $variable) {
            $tags[] = "@template-covariant $variable->name = mixed";
        }
        $parents = [];
        foreach ($this->hierarchy->parents($class) as $parent) {
            $parents[] = '\\' . $this->names->ofObjects($parent->name);
            if ($parent->arguments !== []) {
                $tags[] = '@extends ' . $this->types->object($parent);
            }
        }
        array_push($tags, ...$this->propertyTags($class->fields, static: false));

        $methods = $this->containerMethods($class);
        foreach ($this->hierarchy->declaredNames($class) as $name) {
            $methods[$name] = $this->methodText($this->hierarchy->overloads($class, $name, static: false));
        }
        $parents = $parents ?: ['\JniBridge\JavaObject'];

        return self::interface($this->names->ofObjects($class->name), $tags, $parents, $methods);
    }

    private function classInterface(ClassModel $class): string
    {
        $fields = [];
        foreach ($this->hierarchy->ancestors($class->name) as $type) {
            $fields += array_column($this->hierarchy->classes[$type->name]->fields, null, 'name');
        }
        $classObject = PhpTypes::union($this->types->returned(JavaType::ofClass('java.lang.Class')));
        $tags = [
            "The constructors and static members of $class->name.",
            '',
            "@property-read $classObject \$class",
            ...$this->propertyTags(array_diff_key($fields, ['class' => null]), static: true),
        ];
        $methods = ['new' => $this->methodText($class->constructors)];
        foreach (array_diff($this->hierarchy->methodNames($class), ['new']) as $name) {
            $methods[$name] = $this->methodText($this->hierarchy->overloads($class, $name, static: true));
        }

        return self::interface($this->names->ofClass($class->name), $tags, ['\JniBridge\JavaClass'], $methods);
    }

    /** @param list<Member> $overloads */
    private function methodText(array $overloads): string
    {
        return $overloads === [] ? '' : $this->method->text($overloads);
    }

    /**
     * @param array<Member> $fields
     * @return list<string>
     */
    private function propertyTags(array $fields, bool $static): array
    {
        $tags = [];
        foreach ($fields as $field) {
            if ($field->is(ClassModel::STATIC) !== $static) {
                continue;
            }
            $plain = PhpTypes::union($this->types->returned($field->type));
            $lenient = PhpTypes::lenientUnion($this->types->returnedOrNull($field->type));
            $accepted = PhpTypes::union($this->types->accepted($field->type));
            $writable = !$field->is(ClassModel::FINAL);

            $tags[] = ($writable ? '@property' : '@property-read') . " $plain \$$field->name";
            if ($lenient !== $plain || ($writable && $accepted !== $plain)) {
                $tags[] = "@phpstan-property-read $lenient \$$field->name";
                array_push($tags, ...$writable ? ["@phpstan-property-write $accepted \$$field->name"] : []);
            }
        }

        return $tags;
    }

    /** @return array<string, string> the methods from which tools learn what `foreach` and `[]` give */
    private function containerMethods(ClassModel $class): array
    {
        $methods = [];
        $ancestors = $this->hierarchy->ancestors($class->name);
        $declare = static fn (string $result, string $method): string
            => "        /** @return $result */\n        public function $method;\n";

        foreach ($ancestors as $name => $type) {
            if ($type->arguments !== [] && in_array($name, self::ITERABLE, true)) {
                $iterator = '\Traversable' . $this->types->arguments($type->arguments);
                $methods['getiterator'] = $declare($iterator, 'getIterator(): \Traversable');
            }
            if ($type->arguments !== [] && in_array($name, self::INDEXED, true)) {
                $element = $this->types->returned($type->arguments[count($type->arguments) - 1]);
                $methods['offsetget'] = $declare(PhpTypes::union($element), 'offsetGet(mixed $offset): mixed');
            }
        }

        return array_diff_key($methods, array_flip($this->hierarchy->methodNames($class)));
    }

    /**
     * @param list<string> $tags
     * @param list<string> $parents
     * @param array<string> $methods
     */
    private static function interface(string $name, array $tags, array $parents, array $methods): string
    {
        $cut = (int) strrpos($name, '\\');

        return 'namespace ' . substr($name, 0, $cut) . " {\n"
            . self::comment(end($tags) === '' ? array_slice($tags, 0, -1) : $tags, '    ')
            . '    interface ' . substr($name, $cut + 1) . ' extends ' . implode(', ', array_unique($parents)) . "\n"
            . "    {\n" . implode("\n", array_filter($methods)) . "    }\n}\n";
    }
}
