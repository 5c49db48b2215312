--TEST--
A shutdown function can use a connection whose last call ran into memory_limit
--EXTENSIONS--
pdo
--SKIPIF--
<?php if (getenv("SKIP_ASAN")) die("skip not under the sanitizers"); ?>
--INI--
memory_limit=16M
--FILE--
<?php

require __DIR__ . '/pdo.inc';

$pdo = h2();
$pdo->beginTransaction();
register_shutdown_function(fn () => show($pdo->commit(), value($pdo, 'SELECT 7')));
$pdo->query('SELECT ' . implode(', ', array_fill(0, 200, 'SPACE(60000) AS a')));
?>
--EXPECTF--
Fatal error: Allowed memory size of %d bytes exhausted %s
true 7
