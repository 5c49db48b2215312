--TEST--
jffi calls C functions by their signatures
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('jffi');
?>
--EXPECT--
ldexp: 48
atol: 1591
struct: 16 8
no such symbol: 0
empty struct: "java.lang.IllegalArgumentException" "No fields specified"
same on the JVM
