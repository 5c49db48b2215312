--TEST--
A Java method that the library calls back runs its own bytecode
--FILE--
<?php
require __DIR__ . '/libraries.inc';

$error = thrown(fn () => snappy()->rawUncompress(bytes("\x05garbage"), 0, 8, bytes(36), 0));
show($error->javaClass, $error->getMessage());
?>
--EXPECT--
["java.io.IOException","FAILED_TO_UNCOMPRESS(5)"]
