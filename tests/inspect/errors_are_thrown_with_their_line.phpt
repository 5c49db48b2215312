--TEST--
Bad code throws a ParseError or CompileError that points into the source
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';

function show(Closure $work): void
{
    $error = thrown($work);
    echo $error::class, " {$error->getFile()}:{$error->getLine()} {$error->getMessage()}\n";
}

foreach ([jnibridge_ast(...), jnibridge_ast_table(...), jnibridge_opcodes(...)] as $inspect) {
    show(fn () => $inspect("<?php\n\nf(;"));
    show(fn () => $inspect("<?php\nclass A { public public \$a; }"));
}
show(fn () => jnibridge_opcodes("<?php\nbreak;", filename: 'a é.php'));
show_thrown(fn () => jnibridge_lint('', "a\0b"));
echo count(jnibridge_opcodes('<?php function f() {}')), "\n";
?>
--EXPECT--
ParseError string code:3 syntax error, unexpected token ";"
CompileError string code:2 Multiple access type modifiers are not allowed
ParseError string code:3 syntax error, unexpected token ";"
CompileError string code:2 Multiple access type modifiers are not allowed
ParseError string code:3 syntax error, unexpected token ";"
CompileError string code:2 Multiple access type modifiers are not allowed
CompileError a é.php:2 'break' not in the 'loop' or 'switch' context
ValueError: jnibridge_lint(): Argument #2 ($filename) must not contain any null bytes
2
