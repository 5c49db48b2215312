<?php

declare(strict_types=1);

namespace JniBridge\Cli\Stubs;

use JniBridge\Cli\ClassFile\JavaType;

/** The PHP types that stand for a Java type, each as the members of a union. They follow docs/values.md. */
final class PhpTypes
{
    private const JAVA_OBJECT = '\JniBridge\JavaObject';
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

    /** The other PHP values that become an object of a class. */
    private const CONVERTED = [
        'java.io.File' => ['string', '\SplFileInfo'],
        'java.io.InputStream' => ['resource'],
        'java.io.OutputStream' => ['resource'],
        'java.lang.CharSequence' => ['\Stringable'],
        'java.lang.Class' => ['\JniBridge\JavaClass'],
        'java.lang.Enum' => ['string', '\UnitEnum'],
        'java.lang.Exception' => ['\Throwable'],
        'java.lang.Iterable' => ['array<mixed>', '\Traversable'],
        'java.lang.RuntimeException' => ['\Throwable'],
        'java.lang.String' => ['\Stringable'],
        'java.lang.Throwable' => ['\Throwable'],
        'java.math.BigDecimal' => ['int', 'string'],
        'java.math.BigInteger' => ['int', 'string'],
        'java.nio.file.Path' => ['string', '\SplFileInfo'],
        'java.time.ZoneId' => ['\DateTimeZone'],
        'java.util.Iterator' => ['\Traversable'],
    ];

    /** The classes that a DateTimeInterface becomes, and their interfaces. */
    private const DATES = [
        'java.sql.Date', 'java.sql.Timestamp', 'java.time.Instant', 'java.time.LocalDate', 'java.time.LocalDateTime',
        'java.time.OffsetDateTime', 'java.time.ZonedDateTime', 'java.time.chrono.ChronoLocalDate',
        'java.time.chrono.ChronoLocalDateTime', 'java.time.chrono.ChronoZonedDateTime', 'java.time.temporal.Temporal',
        'java.time.temporal.TemporalAccessor', 'java.time.temporal.TemporalAdjuster', 'java.util.Date',
    ];

    /** Every kind of value fits these. */
    private const UNTYPED = [
        JavaType::OBJECT, 'java.io.Serializable', 'java.lang.Cloneable', 'java.lang.Comparable',
        'java.lang.constant.Constable', 'java.lang.constant.ConstantDesc',
    ];

    /** @var array<string, list<string>> by type, since most occur in many signatures */
    private array $accepted = [];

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
        return $this->accepted["$type->kind $type->name"] ??= $this->findAccepted($type);
    }

    /** Whether the class has a stub. */
    public function isNamed(string $class): bool
    {
        return isset($this->hierarchy->classes[$class]) && $this->names->has($class);
    }

    /** The PHP class of a known class's objects, with its type arguments. */
    public function object(JavaType $type): string
    {
        if (!$this->isNamed($type->name)) {
            return self::JAVA_OBJECT;
        }
        $isRaw = $this->hierarchy->classes[$type->name]->valuesIn($type) === [];

        return $this->names->ofClass($type->name) . ($isRaw ? '' : $this->arguments($type->arguments));
    }

    /** @param list<JavaType> $types the element's, or the key's and the value's */
    public function traversable(array $types): string
    {
        $key = count($types) === 1 ? [JavaType::ofClass(JavaType::OBJECT)] : [];

        return '\Traversable' . $this->arguments([...$key, ...$types]);
    }

    /** @param list<JavaType> $types */
    private function arguments(array $types): string
    {
        return '<' . implode(', ', array_map(self::union(...), array_map($this->returned(...), $types))) . '>';
    }

    private function isUntyped(JavaType $type): bool
    {
        return !isset($this->hierarchy->classes[$type->name]) || in_array($type->name, self::UNTYPED, true);
    }

    /** @return list<string> */
    private function findAccepted(JavaType $type): array
    {
        if ($type->kind === 'primitive') {
            return $type->name === 'char' ? ['string', 'int'] : [self::SCALARS[$type->name]];
        }
        if ($type->kind === 'array') {
            $list = 'array<' . self::union($this->accepted($type->arguments[0])) . '>';
            $isText = $type->name === 'byte[]' || $type->name === 'char[]';

            return [...$isText ? ['string'] : [], $list, self::JAVA_ARRAY, 'null'];
        }
        if ($type->kind === 'variable' || $this->isUntyped($type)) {
            $scalar = self::BOXES[$type->name] ?? null;

            return $scalar === null ? ['mixed'] : [$scalar, self::JAVA_OBJECT, 'null'];
        }


        return [...$this->convertedFrom($type->name), $this->object(JavaType::ofClass($type->name)), 'null'];
    }

    /** @return list<string> the PHP values that the bridge turns into an object of the class */
    private function convertedFrom(string $name): array
    {
        return [
            ...self::BOX_SUPERTYPES[$name] ?? [],
            ...isset(self::BOXES[$name]) ? [self::BOXES[$name]] : [],
            ...self::CONVERTED[$name] ?? [],
            ...in_array($name, self::DATES, true) ? ['\DateTimeInterface'] : [],
            ...$this->hierarchy->isSubtype($name, 'java.util.Collection') ? ['array<mixed>'] : [],
            ...$this->hierarchy->isSubtype($name, 'java.util.Map') ? ['array<mixed>', '\stdClass'] : [],
            ...$this->hierarchy->classes[$name]->isEnum ? ['string', '\UnitEnum'] : [],
            ...$this->hierarchy->isFunctional($this->hierarchy->classes[$name]) ? ['\Closure'] : [],
        ];
    }
}
