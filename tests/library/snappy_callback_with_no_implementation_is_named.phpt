--TEST--
A callback with no implementation is named
--FILE--
<?php
require __DIR__ . '/libraries.inc';

$error = thrown(fn () => snappy()->rawUncompress(bytes("\x05garbage"), 0, 8, bytes(36), 0));
show($error::class, str_contains($error->getMessage(), 'throw_error(I)V'));
?>
--EXPECT--
["JniBridge\\LinkError",true]
