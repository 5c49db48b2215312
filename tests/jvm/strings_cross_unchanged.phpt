--TEST--
Text of every alphabet and length is the same text in Java, and comes back unchanged
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$stack = java('java.util.Stack')->new();
show([$stack->push("\u{1F602}"), $stack->push("a\0b"), java('java.lang.StringBuilder')->new('𠮷野家')->length()]);

$objects = java('java.util.Objects');
$encoder = java('java.nio.charset.StandardCharsets')->UTF_8;
$alphabets = [['a', 'Z', ' '], ['a', "\0"], ['a', 'é', 'ÿ', "\u{80}"], ['a', 'é', 'Ā', '野'], ["\u{1F602}", 'a', "\0"]];
mt_srand(4);
$checked = 0;
foreach ($alphabets as $alphabet) {
    foreach ([0, 1, 7, 8, 31, 32, 33, 63, 64, 65, 95, 96, 97, 255, 511, 512, 513, 20_000] as $length) {
        $text = '';
        for ($i = 0; $i < $length; $i++) {
            $text .= $alphabet[mt_rand(0, count($alphabet) - 1)];
        }
        // Java decodes the bytes itself; equals() also notices a String that is stored in the wrong form.
        $decoded = java('java.lang.String')->new(jnibridge_cast($text, 'byte[]'), $encoder);
        $checked += $objects->equals($decoded, $text) && $objects->toString($text) === $text;
    }
}
show($checked);

// Pairs lie across every boundary between the pieces in which a long string is read.
$huge = 'a' . str_repeat("\u{1F602}", 300_000);
show($objects->toString($huge) === $huge);

// Half a surrogate pair has no UTF-8.
show(java('java.lang.StringBuilder')->new("\u{1F602}")->substring(0, 1) === "\u{FFFD}");
?>
--EXPECT--
["😂","a\u0000b",4]
90
true
true
