--TEST--
A long string that begins as ASCII is the same text in Java and back, whatever follows, from a Fiber or in a small heap
--FILE--
<?php
require __DIR__ . '/jvm.inc';

jnibridge_jvm_start([], ['-Xmx32m', '-XX:+ExitOnOutOfMemoryError']);
$objects = java('java.util.Objects');
$check = function () use ($objects) {
    $same = [];
    foreach (['', '?', '? ?', 'é', "\0", '野', '?野', '野?', "\u{1F602}", "?\u{1F602}?"] as $end) {
        foreach ([250, 256, 257, 5000] as $length) {
            $text = str_repeat('a', $length) . $end;
            $same[] = $objects->toString($text) === $text;
        }
    }
    show(array_unique($same));
};
$check();
(new Fiber($check))->start();

$halfPair = java('java.lang.StringBuilder')->new(str_repeat('a', 300) . "\u{1F602}")->substring(0, 301);
show($halfPair === str_repeat('a', 300) . "\u{FFFD}");

// The heap has room for this string once, but not for a copy beside it.
$large = str_repeat('x', 17_000_000);
show($objects->toString($large) === $large);
?>
--EXPECT--
[true]
[true]
true
true
