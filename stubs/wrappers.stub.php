<?php

/** @generate-class-entries */

namespace JniBridge;

/**
 * A Java class. `->method(...)` and `->FIELD` are its static members, `->new(...)` constructs an instance, and
 * `->class` is its java.lang.Class. As a string it is its dotted name.
 *
 * @strict-properties
 * @not-serializable
 */
final class JavaClass implements \JsonSerializable
{
    /** @implementation-alias JniBridge\JavaInstance::__toString */
    public function __toString(): string
    {
    }

    /** @implementation-alias JniBridge\JavaInstance::jsonSerialize */
    public function jsonSerialize(): mixed
    {
    }
}

/**
 * Any object from Java: a JavaInstance or, if it is a throwable, a JavaException. Its own class is in the namespace
 * `Java` or, if it is hosted, `Jni`. Java's interfaces extend this one, so a PHP class that implements them has it too.
 */
interface JavaObject
{
}

/**
 * The parent of Object's class. `->method(...)` and `->field` always mean Java's members, even where a method below has
 * the same name. `foreach`, `count()` and `[]` work on an Iterable, Collection, List or Map. `==` is equals(), `<` is
 * compareTo(), and `(int)` and `(float)` read a Number.
 *
 * @implements \IteratorAggregate<mixed, mixed>
 * @implements \ArrayAccess<mixed, mixed>
 * @strict-properties
 * @not-serializable
 */
class JavaInstance implements JavaObject, \IteratorAggregate, \Countable, \ArrayAccess, \JsonSerializable
{
    /** Runs the Java constructor that the arguments fit. */
    public function __construct(mixed ...$arguments)
    {
    }

    /** Java's toString(); for a byte[], its bytes. */
    public function __toString(): string
    {
    }

    /** The plain copy that json_encode() writes; or this object, which it then refuses. */
    public function jsonSerialize(): mixed
    {
    }

    public function getIterator(): \Iterator
    {
    }

    public function count(): int
    {
    }

    public function offsetExists(mixed $offset): bool
    {
    }

    public function offsetGet(mixed $offset): mixed
    {
    }

    public function offsetSet(mixed $offset, mixed $value): void
    {
    }

    public function offsetUnset(mixed $offset): void
    {
    }
}

/**
 * A Java array. It is passed by reference, so what native code writes into it can be read afterwards.
 *
 * @property-read int $length
 * @strict-properties
 * @not-serializable
 */
final class JavaArray extends JavaInstance
{
    /**
     * Copies a range, by default up to the end: to a string for byte[], else to a list.
     *
     * @phpstan-return string|list<mixed>
     */
    public function slice(int $offset = 0, ?int $length = null): string|array
    {
    }

    /**
     * Overwrites a range with a list or, for byte[], a string.
     *
     * @phpstan-param string|list<mixed> $values
     */
    public function write(int $offset, string|array $values): void
    {
    }
}

/**
 * A value with a static Java type, from jnibridge_cast().
 *
 * @strict-properties
 * @not-serializable
 */
final class TypedValue implements \JsonSerializable
{
    /** @implementation-alias JniBridge\JavaInstance::jsonSerialize */
    public function jsonSerialize(): mixed
    {
    }
}

/**
 * The parent of Throwable's class. getMessage() is Java's, and getPrevious() its cause; a method or property that PHP's
 * exceptions lack is Java's too. Thrown from a callback, it throws that Java object.
 */
class JavaException extends \Exception implements JavaObject
{
    /** The throwable's class, dotted. */
    public readonly string $javaClass;

    /** The same object, on which every name is Java's, even getMessage(), getCode() and getFile(). */
    public readonly JavaInstance $throwable;

    public function __construct(JavaObject $throwable)
    {
    }

    /** Whether the throwable is of this class, or of a subclass. */
    public function is(JavaClass|string $class): bool
    {
    }

    /** PHP's report of the exception, then Java's stack trace. */
    public function __toString(): string
    {
    }
}
