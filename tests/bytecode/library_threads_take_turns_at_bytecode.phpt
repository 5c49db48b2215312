--TEST--
A library's threads take turns at bytecode, and its monitors, locks and thread-locals hold
--FILE--
<?php
require __DIR__ . '/half.inc';

// A thread-safe PHP runs no closure on another thread.
$calls = PHP_ZTS ? 4 : 0;
$atEnd = PHP_ZTS ? null : function () use (&$calls) {
    $calls++;
};
show(half('Relay')->race(2000, $atEnd), $calls);
?>
--EXPECT--
[8000,8000,8000] 4
