<?php

/** @generate-class-entries */

namespace JniBridge\Syntax;

/**
 * A parsed source, as jnibridge_parse() returns it. It never changes.
 *
 * @property-read Node $root an `AST_STMT_LIST` that covers the whole source
 * @property-read list<array{message: string, line: int, column: int, start: int, end: int}> $errors in source order
 * @property-read list<Node> $comments every `AST_COMMENT` and `AST_DOC_COMMENT`
 * @property-read string $version the PHP whose syntax it was read as, such as `8.2`
 * @strict-properties
 * @not-serializable
 */
final class Tree
{
    private function __construct()
    {
    }

    /** Gives the properties above. */
    public function __get(string $name): mixed
    {
    }

    /**
     * The nodes of these kinds, or of all but comments if none is named, in source order. A node comes
     * before those within it.
     *
     * @return list<Node>
     * @throws \ValueError for a name that is no kind
     */
    public function find(string ...$kinds): array
    {
    }

    /**
     * The innermost node that holds this byte and is no `AST_ZVAL`, or the `AST_ERROR` of what is missing there.
     *
     * @throws \ValueError if the offset is negative, or past the source's end
     */
    public function at(int $offset): Node
    {
    }

    /**
     * The source with the text of some nodes replaced, or that between two offsets, and every other byte as it was.
     *
     * @phpstan-param array<array{Node, string}|array{int, int, string}> $edits
     * @throws \ValueError if edits overlap, a node is of another tree, or offsets are outside the source
     */
    public function rewrite(array $edits): string
    {
    }
}

/**
 * A part of a tree. It never changes, and is one object however it is reached.
 *
 * @property-read string $kind such as `AST_CALL`
 * @property-read list<string> $flags
 * @property-read array<int|string, Node|null> $children by role, or a list
 * @property-read Node|null $parent null for the root and for a comment
 * @property-read int $start the offset of its first byte
 * @property-read int $end the offset after its last byte
 * @property-read int $line
 * @property-read int $column in bytes, from 1
 * @property-read int $endLine
 * @property-read string $text as it was written
 * @property-read string|int|float|null $value of an `AST_ZVAL`
 * @property-read list<Node> $comments those that precede it
 * @property-read string|null $resolvedName of an `AST_NAME`, an import, or a declared class, function or constant
 * @property-read list<string> $candidateNames `resolvedName`, then the global name if PHP would fall back on that
 * @strict-properties
 * @not-serializable
 */
final class Node
{
    /** @implementation-alias JniBridge\Syntax\Tree::__construct */
    private function __construct()
    {
    }

    /**
     * Gives the properties above.
     *
     * @implementation-alias JniBridge\Syntax\Tree::__get
     */
    public function __get(string $name): mixed
    {
    }

    /**
     * The nodes of these kinds in source order, among this one and those within it.
     *
     * @implementation-alias JniBridge\Syntax\Tree::find
     * @return list<Node>
     * @throws \ValueError for a name that is no kind
     */
    public function find(string ...$kinds): array
    {
    }
}
