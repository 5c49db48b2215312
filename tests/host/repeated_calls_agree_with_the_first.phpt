--TEST--
Text and bytes of every length and kind cross the same way on the direct path, with one thread or several
--FILE--
<?php
require __DIR__ . '/host.inc';

$memory = scenarios('Memory');
$string = jnibridge_class('java.lang.String');
$pieces = ['a', 'a', 'a', 'abcdefgh', "\x7f", 'é', "\u{7ff}", "\u{800}", "\u{d7ff}", "\u{ffff}", "\0", '😀'];
array_push($pieces, "\u{10000}", "\u{40000}", "\u{10ffff}");
$damage = ["\x80", "\xc0\x80", "\xc3", "\xe0\x9f\xbf", "\xed\xa0\x80", "\xe2\x82", "\xff"];
array_push($damage, "\xc0\x81", "\xc1\xbf", "\xf0\x8f\xbf\xbf", "\xf0\x9f\x98", "\xf4\x90\x80\x80", "\xf5\x80\x80\x80");
$cross = function () use ($memory, $string, $pieces, $damage) {
    mt_srand(1);
    $wrong = 0;
    for ($i = 0; $i < 4000; $i++) {
        $last = [3, 4, 9, 14][$i % 4];
        $parts = array_map(fn () => $pieces[mt_rand(0, $last)], array_fill(0, mt_rand(0, $i % 5 ? 12 : 160), 0));
        $text = implode($parts);
        $units = preg_match_all('/./su', $text) + preg_match_all('/[^\x00-\x{ffff}]/u', $text);
        $wrong += $memory->name($text) !== $text;
        $wrong += $memory->run('length', $text) !== $units;
        $wrong += $string->new($text)->length() !== $units;
        $wrong += (string) $memory->same($text) !== $text;

        array_splice($parts, mt_rand(0, count($parts)), 0, [$damage[$i % count($damage)]]);
        $wrong += !thrown(fn () => $memory->name(implode($parts))) instanceof ValueError;
    }
    for ($position = 0; $position < 800; $position++) {
        $text = substr_replace(str_repeat('a', 800), ["\0", 'é', "\x7f"][$position % 3], $position, 1);
        $wrong += $memory->name($text) !== $text || $memory->run('length', $text) !== 800;
    }
    echo "$wrong wrong\n";

    foreach (['one', 'two', 'three'] as $word) {
        $memory->run('keep', $word);
        $memory->name('overwrites a spare block');
        echo $memory->run('get_kept', null), ' ';
    }
    echo "|\n";
};
$cross();
scenarios('Threads')->run('attaching', null);
$cross();
?>
--EXPECT--
0 wrong
one two three |
0 wrong
one two three |
