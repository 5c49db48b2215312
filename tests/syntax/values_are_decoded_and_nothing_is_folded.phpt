--TEST--
A literal has its value and its spelling
--FILE--
<?php
$tree = jnibridge_parse(<<<'PHP'
    <?php [0x1F, 0o17, 1_000.5, 9223372036854775808, 'a\'\n' . "\u{e9}\101\x41\$\q", "$a[-1] $a[-0]", <<<A
        b\t
          $c
        A];
    PHP);
foreach ($tree->find('AST_ZVAL') as $literal) {
    echo json_encode([$literal->text, $literal->value], JSON_UNESCAPED_UNICODE), "\n";
}
var_dump(count($tree->find('AST_BINARY_OP')), $tree->root->value);
?>
--EXPECT--
["0x1F",31]
["0o17",15]
["1_000.5",1000.5]
["9223372036854775808",9.223372036854776e+18]
["'a\\'\\n'","a'\\n"]
["\"\\u{e9}\\101\\x41\\$\\q\"","éAA$\\q"]
["a","a"]
["-1",-1]
[" "," "]
["a","a"]
["-0","-0"]
["    b\\t\n      ","b\t\n  "]
["c","c"]
["\n",""]
int(1)
NULL
