<?php

/**
 * Parses PHP code, and returns the engine's syntax tree with php-ast's names. `children` is keyed by role, or is a
 * list; a child is a node of the same shape, a string, a number or null. Only a declaration has an `end_line`.
 *
 * @return array
 * @phpstan-return array{
 *     kind: string,
 *     flags: list<string>,
 *     line: int,
 *     children: array<int|string, array<string, mixed>|string|int|float|null>,
 *     end_line?: int,
 * }
 * @throws ParseError
 * @throws CompileError if the tree has more than 4,000 levels
 */
function jnibridge_ast(string $code): array
{
}

/**
 * The tree of jnibridge_ast() in pre-order, as parallel lists. A string or a number is a row of kind `AST_ZVAL`.
 * `parent` is a row's index, or -1; `role` is the key in the parent's children. A declaration's `value` is its last
 * line. A role whose child is null has no row.
 *
 * @return array
 * @phpstan-return array{
 *     kind: list<string>,
 *     flags: list<list<string>>,
 *     line: list<int>,
 *     parent: list<int>,
 *     role: list<int|string>,
 *     value: list<string|int|float|null>,
 * }
 * @throws ParseError
 * @throws CompileError if the tree has more than 4,000 levels
 */
function jnibridge_ast_table(string $code): array
{
}

/**
 * Compiles PHP code as opcache_compile_file() would, and returns every op array, the script's own first. Nothing runs
 * and nothing is declared.
 *
 * @param bool $optimize run OPcache's default passes; OPcache need not be loaded
 * @param bool $flow add `blocks`, `return_type` and each opcode's `types`
 * @param string $filename the value of `__FILE__`; it is never opened
 * @return array
 * @phpstan-return non-empty-list<array{
 *     name: string,
 *     line: int,
 *     end_line: int,
 *     flags: list<string>,
 *     attributes: list<array{
 *         name: string,
 *         arguments: list<array{name: ?string, value: array{kind: string, value: mixed}}>,
 *     }>,
 *     parameters: list<array{
 *         name: string,
 *         type: ?string,
 *         flags: list<string>,
 *         default: array{kind: string, value: mixed}|null,
 *         attributes: list<array{
 *             name: string,
 *             arguments: list<array{name: ?string, value: array{kind: string, value: mixed}}>,
 *         }>,
 *     }>,
 *     declared_return_type: ?string,
 *     bound_variables: list<array{name: string, flags: list<string>}>,
 *     static_variables: list<array{name: string, initial: array{kind: string, value: mixed}|null}>,
 *     variables: list<string>,
 *     opcodes: list<array{
 *         name: string,
 *         line: int,
 *         result: array{kind: string, value: mixed}|null,
 *         op1: array{kind: string, value: mixed}|null,
 *         op2: array{kind: string, value: mixed}|null,
 *         extended: array{kind: string, value: mixed}|null,
 *         flags: list<string>,
 *         types?: array{result: ?string, op1: ?string, op2: ?string, assigned: ?string}|null,
 *     }>,
 *     try_regions: list<array{try: int, catch: ?int, finally: ?int, finally_end: ?int}>,
 *     live_ranges: list<array{slot: int, kind: string, start: int, end: int}>,
 *     blocks?: list<array{
 *         start: int,
 *         length: int,
 *         successors: list<int>,
 *         predecessors: list<int>,
 *         handler: ?int,
 *         reachable: bool,
 *         loop: ?int,
 *         implicit: bool,
 *     }>,
 *     return_type?: ?string,
 * }>
 * @throws ParseError
 * @throws CompileError
 */
function jnibridge_opcodes(string $code, bool $optimize = false, bool $flow = false, string $filename = ''): array
{
}

/**
 * The op array that PHP runs for a loaded function, in the form of jnibridge_opcodes(). Calls no autoloader.
 *
 * @param Closure|string $function a closure, `function`, `Class::method` or `Class::$property::get`
 * @return array
 * @phpstan-return array{
 *     name: string,
 *     line: int,
 *     end_line: int,
 *     flags: list<string>,
 *     attributes: list<array{
 *         name: string,
 *         arguments: list<array{name: ?string, value: array{kind: string, value: mixed}}>,
 *     }>,
 *     parameters: list<array{
 *         name: string,
 *         type: ?string,
 *         flags: list<string>,
 *         default: array{kind: string, value: mixed}|null,
 *         attributes: list<array{
 *             name: string,
 *             arguments: list<array{name: ?string, value: array{kind: string, value: mixed}}>,
 *         }>,
 *     }>,
 *     declared_return_type: ?string,
 *     bound_variables: list<array{name: string, flags: list<string>}>,
 *     static_variables: list<array{name: string, initial: array{kind: string, value: mixed}|null}>,
 *     variables: list<string>,
 *     opcodes: list<array{
 *         name: string,
 *         line: int,
 *         result: array{kind: string, value: mixed}|null,
 *         op1: array{kind: string, value: mixed}|null,
 *         op2: array{kind: string, value: mixed}|null,
 *         extended: array{kind: string, value: mixed}|null,
 *         flags: list<string>,
 *         types?: array{result: ?string, op1: ?string, op2: ?string, assigned: ?string}|null,
 *     }>,
 *     try_regions: list<array{try: int, catch: ?int, finally: ?int, finally_end: ?int}>,
 *     live_ranges: list<array{slot: int, kind: string, start: int, end: int}>,
 *     blocks?: list<array{
 *         start: int,
 *         length: int,
 *         successors: list<int>,
 *         predecessors: list<int>,
 *         handler: ?int,
 *         reachable: bool,
 *         loop: ?int,
 *         implicit: bool,
 *     }>,
 *     return_type?: ?string,
 * }
 * @throws ValueError if the function is not loaded, is built in or is abstract
 */
function jnibridge_function_opcodes(Closure|string $function, bool $flow = false): array
{
}

/**
 * What `php -l` would say of the code, in order. An error ends the list. Nothing runs and nothing is declared.
 *
 * @param string $filename what messages call the code; it is never opened
 * @return array
 * @phpstan-return list<array{severity: 'error'|'warning'|'deprecation', line: int, message: string}>
 */
function jnibridge_lint(string $code, string $filename = ''): array
{
}
