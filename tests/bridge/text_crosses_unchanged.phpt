--TEST--
Seeded text of every width and length crosses both runtimes unchanged
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$random = new Random\Randomizer(new Random\Engine\Mt19937(2));
$alphabet = ['a', 'b', 'c', 'd', 'e', 'f', "\0", "\x7f", "\u{80}", "\u{7FF}", "\u{800}", "\u{FFFF}", "\u{10000}", "\u{10FFFF}"];
$failures = 0;
foreach ([jnibridge_class('java.lang.String[]')->new(1), java('java.lang.String[]')->new(1)] as $holder) {
    for ($i = 0; $i < 2000; $i++) {
        $last = $random->getInt(0, count($alphabet) - 1);
        $text = '';
        for ($length = $random->getInt(0, $i % 100 ? 40 : 3000); $length > 0; $length--) {
            $text .= $alphabet[$random->getInt(0, $last)];
        }
        $holder[0] = $text;
        $failures += $holder[0] !== $text;
    }
}
show($failures);
foreach (["\xC0\x80", "\xED\xA0\x80", "\xE0\x80\x80", "\xF4\x90\x80\x80", "abcdefgh\xC3", "\x80"] as $invalid) {
    echo thrown(fn () => $holder[0] = $invalid) instanceof ValueError ? '.' : bin2hex($invalid);
}
echo "\n";
show(bin2hex(java('java.lang.String')->new('😂')->substring(1)), bin2hex(java('java.lang.String')->new('😂')->charAt(0)));
--EXPECT--
0
......
"efbfbd" "efbfbd"
