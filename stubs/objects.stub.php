<?php

/**
 * A hosted class, written `a.b.C`, `a/b/C`, `a.b.C.Inner`, `a.b.C$Inner` or `byte[]`; or given as `C::class`, or as its
 * java.lang.Class.
 *
 * @throws JniBridge\LinkError if there is no such class
 */
function jnibridge_class(string|JniBridge\JavaObject|JniBridge\JavaClass $name): JniBridge\JavaClass
{
}

/**
 * Calls a method by `name` or, to pick one overload, `name(descriptor)`. A string target names a hosted class.
 */
function jnibridge_call(
    JniBridge\JavaClass|JniBridge\JavaObject|string $target,
    string $method,
    mixed ...$arguments,
): mixed {
}

/** An instance with zeroed fields, made without a constructor and never finalised. A string names a hosted class. */
function jnibridge_alloc(JniBridge\JavaClass|string $class): JniBridge\JavaObject
{
}

/** Gives an argument a static type, such as `long`, `byte[]` or `java.lang.Object`, to steer overloads or boxing. */
function jnibridge_cast(mixed $value, string $type): JniBridge\TypedValue
{
}

/**
 * Copies Java data deeply: arrays, collections and maps to PHP arrays, a byte[] or a ByteBuffer's remaining bytes to
 * a string, and a ResultSet's remaining rows to arrays keyed by label. Anything else stays as it is.
 *
 * With `$plain`, a record also becomes an array by component, an Optional its value or null, an enum constant its
 * name, a big number a string, and a date or instant a DateTimeImmutable.
 */
function jnibridge_to_php(mixed $value, bool $plain = false): mixed
{
}

/**
 * Calls `$target->$method(...$arguments)` once: when `$owner`, which may be the target, is freed, or else at the
 * request's end, even after a fatal error or timeout.
 */
function jnibridge_auto_close(
    object $owner,
    JniBridge\JavaClass|JniBridge\JavaObject $target,
    string $method = 'close',
    mixed ...$arguments,
): void {
}

/** Whether a value is a Java object of this class or a subtype. A string names a class of the value's own runtime. */
function jnibridge_instance_of(mixed $value, JniBridge\JavaClass|string $class): bool
{
}

/**
 * A class of the JVM, which starts from the INI settings if it is not running. A java.lang.Class may be
 * of any loader.
 *
 * @throws JniBridge\LinkError if there is no such class
 */
function jnibridge_jvm_class(string|JniBridge\JavaObject|JniBridge\JavaClass $name): JniBridge\JavaClass
{
}

/**
 * A Java object whose methods are a PHP object's, or callables keyed by `name` or `name(descriptor)`. One Closure
 * serves a one-method interface. An omitted void method does nothing; any other abstract one throws a LinkError.
 *
 * @phpstan-param JniBridge\JavaClass|string|list<JniBridge\JavaClass|string> $interfaces a name is one of the JVM's
 * @phpstan-param object|array<string, callable> $methods
 */
function jnibridge_jvm_implement(
    JniBridge\JavaClass|string|array $interfaces,
    object|array $methods,
): JniBridge\JavaObject {
}

/**
 * An instance of a new subclass, constructed with `$arguments`. Each function takes `$self` first, which reaches
 * protected members; `$self->super->method(...)` calls the inherited method.
 *
 * @phpstan-param array<string, callable> $methods
 */
function jnibridge_jvm_extend(
    JniBridge\JavaClass|string $class,
    array $methods,
    mixed ...$arguments,
): JniBridge\JavaObject {
}
