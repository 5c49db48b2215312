<?php

/**
 * Reads a class file. Class names are as Class.getName() gives them; descriptors and generic signatures are as the
 * file has them. With `$code` false, each method's `code` is null, which is much faster.
 *
 * @return array{
 *     name: string,
 *     superclass: ?string,
 *     interfaces: list<string>,
 *     flags: int,
 *     modifiers: list<string>,
 *     major_version: int,
 *     minor_version: int,
 *     signature: ?string,
 *     deprecated: bool,
 *     source_file: ?string,
 *     inner_classes: list<array{
 *         name: string, outer: ?string, simple_name: ?string, flags: int, modifiers: list<string>,
 *     }>,
 *     nest_host: ?string,
 *     nest_members: list<string>,
 *     permitted_subclasses: list<string>,
 *     bootstrap_methods: list<array{
 *         method: array{
 *             index: int, kind: string, reference_kind: string, class: string, name: string, descriptor: string,
 *         },
 *         arguments: list<array{
 *             index: int, kind: string, value?: int|float|string, class?: string, name?: string,
 *             descriptor?: string, bootstrap?: int, reference_kind?: string,
 *         }>,
 *     }>,
 *     module: ?array{
 *         name: string,
 *         modifiers: list<string>,
 *         version: ?string,
 *         requires: list<array{name: string, modifiers: list<string>, version: ?string}>,
 *         exports: list<array{name: string, to: list<string>}>,
 *         opens: list<array{name: string, to: list<string>}>,
 *         uses: list<string>,
 *         provides: list<array{name: string, implementations: list<string>}>,
 *     },
 *     fields: list<array{
 *         name: string, descriptor: string, flags: int, modifiers: list<string>, signature: ?string,
 *         deprecated: bool, value: bool|int|float|string|null,
 *     }>,
 *     methods: list<array{
 *         name: string, descriptor: string, flags: int, modifiers: list<string>, signature: ?string,
 *         deprecated: bool, exceptions: list<string>, parameter_names: list<?string>,
 *         symbol: ?string, long_symbol: ?string,
 *         code: ?array{
 *             max_stack: int,
 *             max_locals: int,
 *             instructions: list<array{
 *                 offset: int, opcode: string, local?: int, increment?: int, value?: int, type?: string,
 *                 target?: int, cases?: array<int, int>, count?: int, wide?: true,
 *                 constant?: array{
 *                     index: int, kind: string, value?: int|float|string, class?: string, name?: string,
 *                     descriptor?: string, bootstrap?: int, reference_kind?: string,
 *                 },
 *             }>,
 *             handlers: list<array{start: int, end: int, target: int, class: ?string}>,
 *             lines: array<int, int>,
 *         },
 *     }>,
 * }
 * @throws JniBridge\FormatException with the offset of the damage
 */
function jnibridge_class_file(string $bytes, bool $code = true): array
{
}

/**
 * Inlines synthetic accessors and constructors, wherever that changes no behaviour. If anything fails, nothing is
 * written.
 *
 * @phpstan-param array<string, string> $files each jar, AAR or class folder with its output, which may be itself
 * @phpstan-param list<string> $classpath the inputs' dependencies, and other code that shares their packages
 * @phpstan-param list<string> $keep patterns of classes, or of `class#member`, to leave as they are
 * @param bool $dryRun whether to do everything but write
 * @param bool $stripSignature whether to remove a signed jar's signature, rather than refuse the jar
 * @phpstan-param ?callable(string, int, int): mixed $progress gets a stage's name, how much of it is done, and its size
 * @return array{
 *     accessors: array{before: int, after: int},
 *     constructors: array{before: int, after: int},
 *     methods: array{before: int, after: int},
 *     classes: array{before: int, after: int},
 *     bytes: array{before: int, after: int},
 *     call_sites: int,
 *     files: list<array{
 *         input: string, output: string, changed_classes: int, size_before: int, size_after: ?int,
 *         signature_stripped: bool,
 *     }>,
 *     removed: list<array{class: string, name: string, descriptor: string}>,
 *     removed_classes: list<string>,
 *     widened: list<array{class: string, name: string, descriptor: string}>,
 *     kept: list<array{class: string, name: string, descriptor: string, reason: string, message: string}>,
 *     unmatched_patterns: list<string>,
 * }
 * @throws JniBridge\FormatException for a damaged or signed input, and for a result that fails its check
 * @throws RuntimeException if a file cannot be read or written
 */
function jnibridge_inline_accessors(
    array $files,
    array $classpath = [],
    array $keep = [],
    bool $dryRun = false,
    bool $stripSignature = false,
    ?callable $progress = null,
): array {
}
