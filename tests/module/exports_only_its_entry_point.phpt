--TEST--
The module exports only its entry point, stays loaded, and does not link the JVM
--SKIPIF--
<?php if (PHP_OS_FAMILY !== 'Linux') die('skip only on Linux'); ?>
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';

$symbols = run_program(['nm', '--dynamic', '--defined-only', module_under_test()])['output'];
preg_match_all('/ [A-Z] (?!_)(\w+)$/m', $symbols, $exported);
echo implode(' ', $exported[1]), "\n";

$dynamic = run_program(['readelf', '--dynamic', module_under_test()])['output'];
var_dump(str_contains($dynamic, 'NODELETE'), str_contains($dynamic, 'libjvm'));
?>
--EXPECT--
get_module
bool(true)
bool(false)
