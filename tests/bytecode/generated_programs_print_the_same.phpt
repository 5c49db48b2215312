--TEST--
Seeded random programs print the same hosted as under java
--FILE--
<?php
require __DIR__ . '/generator/batch.inc';

$result = JniBridge\Tests\Generator\compare_batch(range(1, 12), jdk_release(), temporary_folder());
echo implode($result['faults']), $result['programs'], " programs compared\n";
?>
--EXPECT--
12 programs compared
