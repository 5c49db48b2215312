--TEST--
TOKEN_PARSE makes names of keywords, and throws for bad code, with no ext/tokenizer
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';

$names = fn (string $code, int $flags) => implode(' ', array_column(jnibridge_tokens($code, $flags, true), 0)) . "\n";
echo $names('<?= A::list ?>', 0), $names('<?= A::list ?>', 1);

foreach (["<?php\n\nfoo(;", "<?php\nclass A { public public \$a; }"] as $code) {
    $error = thrown(fn () => jnibridge_tokens($code, 1));
    echo $error::class, " on line {$error->getLine()}\n";
}
?>
--EXPECT--
T_OPEN_TAG_WITH_ECHO T_WHITESPACE T_STRING T_DOUBLE_COLON T_LIST T_WHITESPACE T_CLOSE_TAG
T_OPEN_TAG_WITH_ECHO T_WHITESPACE T_STRING T_DOUBLE_COLON T_STRING T_WHITESPACE T_CLOSE_TAG
ParseError on line 3
CompileError on line 2
