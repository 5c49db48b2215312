<?php

/**
 * Loads PHP-Parser 4 or 5, which needs ext/tokenizer and ext/ctype. It is Debian's, unless the variable
 * PHP_PARSER_FOLDER names a checkout.
 */

declare(strict_types=1);

function php_parser_folder(): string
{
    $checkout = getenv('PHP_PARSER_FOLDER');
    $folder = $checkout ? "$checkout/lib/PhpParser" : '/usr/share/php/PhpParser';

    return is_file("$folder/Parser.php") ? $folder : throw new RuntimeException("PHP-Parser is not in $folder");
}

spl_autoload_register(static function (string $class): void {
    if (str_starts_with($class, 'PhpParser\\')) {
        $file = php_parser_folder() . strtr(substr($class, strlen('PhpParser')), '\\', '/') . '.php';
        if (is_file($file)) {
            require $file;
        }
    }
});

function php_parser_major_version(): int
{
    return class_exists(PhpParser\PhpVersion::class) ? 5 : 4;
}

/** A parser for the running PHP, with no emulation of tokens, that records offsets. */
function php_parser(): PhpParser\Parser
{
    if (php_parser_major_version() === 5) {
        return (new PhpParser\ParserFactory())->createForHostVersion();
    }
    $attributes = ['comments', 'startLine', 'endLine', 'startFilePos', 'endFilePos'];

    return new PhpParser\Parser\Php7(new PhpParser\Lexer(['usedAttributes' => $attributes]));
}

function php_parser_traverser(PhpParser\NodeVisitor ...$visitors): PhpParser\NodeTraverser
{
    $traverser = new PhpParser\NodeTraverser();
    array_map($traverser->addVisitor(...), $visitors);

    return $traverser;
}
