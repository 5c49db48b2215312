--TEST--
Rare and broken code is scanned as token_get_all scans it
--EXTENSIONS--
tokenizer
--FILE--
<?php
require __DIR__ . '/differential.inc';

compare_with_engine([
    '', '<', '<?', '<?php', '<?phpx', "<?php\r", "<?php\0", "\xEF\xBB\xBF<?php echo 1;", "#!/bin/php\n<?php 1",
    '<?php y&/*', '<?php &/*c*/$a', "<?php &#\n\$a", '<?php yield /*c*/ from x;', '<?php yield from', '<?php enum/**/A',
    '<?php $a->/**/class', '<?php $a->#[b]', '<?php public(set) (void) $a |> f(...) __PROPERTY__',
    '<?php __halt_compiler(); <?php "', "<?php __halt_compiler\n(\n)\n?>\ndata", '<?php __halt_compiler();',
    '<?php 9223372036854775807 9223372036854775808 0x8000000000000000 0o1000000000000000000000 089 1_0.e1 1__0',
    "<?php \"\n\\u{z}\n\" ;", "<?php '\\", "<?php 'a\0\\\0'", '<?php "$a[ ]"', '<?php b"$a"', '<?php /*/', '<?php /**/',
    "<?php // caf\xE9 \0 ?>\r\n\$größe",
    "<?php <<<A\n  \$a[0]\n  A;", "<?php <<<A\nA", "<?php <<<A\r\n\\\r\nA\r\n", "<?php <<<A\n {\$a(]}\n  A;",
    "<?php <<<A\n  {\$a(<<<B\n    b\n    B)}\n  A;",
    "<?php <<<A\n{\$a(<<<B\nb\n      B;;;;;;09)}\nA;",
    "<?php <<<A\n{\$a(`\\u{\$b}`)}\n A;",
    '<?php ' . str_repeat('1+', 63) . '__halt_compiler();data',
]);
?>
--EXPECT--
38 inputs, 0 different
