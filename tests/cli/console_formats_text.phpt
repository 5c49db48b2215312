--TEST--
Tables, JSON and printable text hold any bytes
--FILE--
<?php
require __DIR__ . '/../../src/cli/autoload.php';

use JniBridge\Cli\{Console, Text};

$console = new Console(STDOUT, STDOUT);
$console->table(['NAME', 'SIZE', 'NOTE'], [['größe', 7, ''], ["a\tb", 12345, "\e]0;title\x07"]]);
$console->write(Text::printable("C1 \u{9B}, reversal \u{202E}, "));
$console->line(Text::printable("overlong \xC0\x80, surrogate \xED\xA0\x80, cut \xE2\x82, 😀"));
$console->json(['bytes' => "\xFF", 'numbers' => [1.0, -INF, NAN], 'path' => 'a/é']);
$console->progress(1, 2, 'not on a terminal');
$console->flush();
?>
--EXPECT--
NAME    SIZE  NOTE
größe      7
a\tb   12345  \e]0;title\x07
C1 \xC2\x9B, reversal \xE2\x80\xAE, overlong \xC0\x80, surrogate \xED\xA0\x80, cut \xE2\x82, 😀
jnibridge: JSON cannot hold bytes that are not UTF-8, so U+FFFD replaces them
{"bytes":"�","numbers":[1.0,"-INF","NAN"],"path":"a/é"}
