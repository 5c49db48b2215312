--TEST--
The zstd and sqlite examples run
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';

foreach (['zstd', 'sqlite'] as $name) {
    $result = run_program([...php_command(), PROJECT_ROOT . "/examples/hosted/$name.php"]);
    echo $result['output'], $result['errors'];
}
?>
--EXPECTF--
level 1: %d bytes to %d, and restored
level 19: %d bytes to %d, and restored
B650: Bern,Brno
B655: Bremen
L500: Lyon,Leon,Laon
[SQLITE_ERROR] SQL error or missing database (no such table: cities)
