--TEST--
Switches match types, records, guards and constants as on a JVM
--SKIPIF--
<?php
require __DIR__ . '/bytecode.inc';
if (jdk_release() < 22) {
    die('skip only on JDK 22 and later');
}
?>
--FILE--
<?php
require __DIR__ . '/bytecode.inc';

compare_program('Patterns', 21);
?>
--EXPECT--
same
