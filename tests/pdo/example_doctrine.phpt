--TEST--
The example runs Doctrine DBAL's queries and transactions
--FILE--
<?php

require __DIR__ . '/pdo.inc';

// Debian's Doctrine finds what it needs by the include path, and raises deprecations in newer PHPs.
$settings = ['include_path' => '/usr/share/php', 'error_reporting' => E_ALL & ~E_DEPRECATED];
$result = run_program([...php_command($settings, ['pdo']), PROJECT_ROOT . '/examples/jvm/doctrine.php']);
echo $result['output'], $result['status'] === 0 ? '' : $result['errors'];
?>
--EXPECT--
The last id is 3
Rolled back, after SQLSTATE 23505
{"product":"Café","price":"2.50","sold":"2024-03-01"}
{"product":"Tea","price":"1.75","sold":"2024-03-01"}
