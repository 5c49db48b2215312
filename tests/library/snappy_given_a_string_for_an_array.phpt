--TEST--
A String where the library expects an array is a JniError, and the script goes on
--FILE--
<?php
require __DIR__ . '/libraries.inc';

var_dump(thrown(fn () => snappy()->rawCompress(TEXT, 0, 36, bytes(74), 0)) instanceof JniBridge\JniError);
var_dump(snappy()->rawCompress(bytes(TEXT), 0, 36, bytes(74), 0));
?>
--EXPECT--
bool(true)
int(8)
