--TEST--
snappy's overloads are told apart, and found by their long symbols
--FILE--
<?php
require __DIR__ . '/libraries.inc';

$size = snappy()->rawCompress(bytes(TEXT), 0, 36, $packed = bytes(74), 0);
echo bin2hex(substr((string) $packed, 0, $size));
?>
--EXPECT--
2408616263820300
