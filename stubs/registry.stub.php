<?php

/**
 * Loads a JNI library by path or bare name, with no JVM, and runs its JNI_OnLoad once per process.
 *
 * @phpstan-param array<string> $classpath the jars and class folders of its Java half, which the host runs
 * @phpstan-return array{name: string, path: string, jni_version: int, registered: int, exported: int, first: bool}
 * @throws JniBridge\LinkError if the library cannot be found or loaded
 */
function jnibridge_load_library(string $library, array $classpath = []): array
{
}

/**
 * Declares hosted classes from Java source or the output of `javap -p`, skipping the bodies of their methods.
 * Declaring the same again does nothing.
 *
 * @phpstan-return list<string> the classes' names
 * @throws JniBridge\FormatException with the line of a mistake
 */
function jnibridge_declare(string $source): array
{
}

/**
 * The hosted libraries in the order of loading, with the number of natives that each registered and exports.
 *
 * @phpstan-return list<array{name: string, path: string, jni_version: int, registered: int, exported: int}>
 */
function jnibridge_libraries(): array
{
}

/**
 * The native methods of one class or of all, and what each is bound to. `static` is null on a stand-in, and
 * `descriptor` is null for an exported symbol that nothing declares.
 *
 * @phpstan-return list<array{
 *     class: string,
 *     name: string,
 *     descriptor: ?string,
 *     static: ?bool,
 *     library: ?string,
 *     symbol: ?string,
 *     binding: 'dynamic'|'static'|'php'|'unbound',
 * }>
 */
function jnibridge_natives(JniBridge\JavaClass|string|null $class = null): array
{
}

/**
 * The public methods and constructors of the host's class path, each with the first thing that it lacks, or null if it
 * can be hosted. Their code is read, not run.
 *
 * @phpstan-param array<string> $only classes and packages, each with all that is within it
 * @phpstan-return list<array{
 *     class: string,
 *     name: string,
 *     descriptor: string,
 *     static: bool,
 *     lack: ?array{
 *         kind: 'jdk'|'bootstrap'|'class'|'member'|'native'|'field',
 *         name: string,
 *         needed_by: string,
 *         always: bool,
 *     },
 * }>
 * @throws JniBridge\LinkError if there is no class path, or a name is not on it
 * @throws JniBridge\FormatException if a class is damaged
 */
function jnibridge_survey(array $only = []): array
{
}

/**
 * Binds PHP functions to a class's methods until the request ends, all or nothing. Each takes the receiver, or the
 * class, first. A key is `name(descriptor)`, or a name that only one declared method has.
 *
 * @phpstan-param array<string, callable> $methods
 */
function jnibridge_register_natives(JniBridge\JavaClass|string $class, array $methods): void
{
}

/** Removes a class's PHP bindings; a library's own come back. */
function jnibridge_unregister_natives(JniBridge\JavaClass|string $class): void
{
}

/** The symbol of a native method: the short one for `name`, the long one for `name(descriptor)`. */
function jnibridge_mangle(string $class, string $method): string
{
}

/**
 * The method that a `Java_` symbol names. `parameters`, such as `(II)`, is null for a short symbol.
 *
 * @phpstan-return array{class: string, name: string, parameters: ?string}
 */
function jnibridge_demangle(string $symbol): array
{
}

/**
 * A method's or a field's descriptor, with its types as Java writes them.
 *
 * @phpstan-return array{parameters: list<string>, result: string}|array{type: string}
 */
function jnibridge_parse_descriptor(string $descriptor): array
{
}
