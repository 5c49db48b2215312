<?php

declare(strict_types=1);

namespace JniBridge\Cli\Stubs;

use JniBridge\Cli\ClassFile\JavaType;

/** The PHP types that stand for a Java type, each as the members of a union. They follow docs/values.md. */
final class PhpTypes
{
    private const JAVA_ARRAY = '\JniBridge\JavaArray';

    private const SCALARS = [
        'void' => 'null', 'boolean' => 'bool', 'char' => 'string', 'byte' => 'int', 'short' => 'int', 'int' => 'int',
        'long' => 'int', 'float' => 'float', 'double' => 'float',
    ];
    private const BOXES = [
        'java.lang.String' => 'string', 'java.lang.Character' => 'string', 'java.lang.Boolean' => 'bool',
        'java.lang.Byte' => 'int', 'java.lang.Short' => 'int', 'java.lang.Integer' => 'int', 'java.lang.Long' => 'int',
        'java.lang.Float' => 'float', 'java.lang.Double' => 'float',
    ];
    private const BOX_SUPERTYPES = [
        'java.lang.CharSequence' => ['string'],
        'java.lang.Number' => ['int', 'float'],
    ];

    /** Every kind of value fits these. */
    private const UNTYPED = [
        JavaType::OBJECT, 'java.io.Serializable', 'java.lang.Cloneable', 'java.lang.Comparable',
        'java.lang.constant.Constable', 'java.lang.constant.ConstantDesc',
    ];

    public function __construct(private readonly Hierarchy $hierarchy, private readonly PhpNames $names)
    {
    }

    /** @param list<string> $types */
    public static function union(array $types): string
    {
        return in_array('mixed', $types, true) ? 'mixed' : implode('|', array_unique($types));
    }

    /**
     * A union of which PHPStan asks only that one member fits. Class files do not say which references may be null,
     * nor a merged method which overload runs.
     *
     * @param list<string> $types
     */
    public static function lenientUnion(array $types): string
    {
        $union = self::union($types);

        return $union === 'mixed' || count(array_unique($types)) === 1 ? $union : "__benevolent<$union>";
    }

    /** @return list<string> what PHP gets for it, apart from null */
    public function returned(JavaType $type): array
    {
        return match (true) {
            $type->kind === 'primitive' => [self::SCALARS[$type->name]],
            $type->kind === 'variable' => [$type->name],
            $type->kind === 'array' => [self::JAVA_ARRAY . $this->arguments($type->arguments)],
            isset(self::BOXES[$type->name]) => [self::BOXES[$type->name]],
            $this->isUntyped($type) => ['mixed'],
            default => [...self::BOX_SUPERTYPES[$type->name] ?? [], $this->object($type)],
        };
    }

    /** @return list<string> */
    public function returnedOrNull(JavaType $type): array
    {
        return [...$this->returned($type), ...$type->kind === 'primitive' ? [] : ['null']];
    }

    /** @return list<string> what PHP may pass for it */
    public function accepted(JavaType $type): array
    {
        if ($type->kind === 'primitive') {
            return $type->name === 'char' ? ['string', 'int'] : [self::SCALARS[$type->name]];
        }
        if ($type->kind === 'array') {
            $list = 'array<' . self::union($this->accepted($type->arguments[0])) . '>';

            return [...$type->name === 'byte[]' ? ['string'] : [], $list, self::JAVA_ARRAY, 'null'];
        }
        if ($type->kind === 'variable' || $this->isUntyped($type)) {
            $scalar = self::BOXES[$type->name] ?? null;

            return $scalar === null ? ['mixed'] : [$scalar, '\JniBridge\JavaObject', 'null'];
        }

        return [...$this->convertedFrom($type->name), '\\' . $this->names->ofObjects($type->name), 'null'];
    }

    /** The interface of a known class's objects, with its type arguments. */
    public function object(JavaType $type): string
    {
        $isRaw = $this->hierarchy->classes[$type->name]->valuesIn($type) === [];

        return '\\' . $this->names->ofObjects($type->name) . ($isRaw ? '' : $this->arguments($type->arguments));
    }

    /** @param list<JavaType> $types */
    public function arguments(array $types): string
    {
        return '<' . implode(', ', array_map(self::union(...), array_map($this->returned(...), $types))) . '>';
    }

    private function isUntyped(JavaType $type): bool
    {
        return !isset($this->hierarchy->classes[$type->name]) || in_array($type->name, self::UNTYPED, true);
    }

    /** @return list<string> the PHP values that the bridge turns into an object of the class */
    private function convertedFrom(string $name): array
    {
        $isContainer = $name === 'java.lang.Iterable' || $this->hierarchy->isSubtype($name, 'java.util.Collection')
            || $this->hierarchy->isSubtype($name, 'java.util.Map');

        return [
            ...self::BOX_SUPERTYPES[$name] ?? [],
            ...isset(self::BOXES[$name]) ? [self::BOXES[$name]] : [],
            ...$isContainer ? ['array<mixed>'] : [],
            ...$name === 'java.io.InputStream' || $name === 'java.io.OutputStream' ? ['resource'] : [],
            ...$name === 'java.lang.Class' ? ['\JniBridge\JavaClass'] : [],
            ...$this->hierarchy->isFunctional($this->hierarchy->classes[$name]) ? ['\Closure'] : [],
        ];
    }
}
