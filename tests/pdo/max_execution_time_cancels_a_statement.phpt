--TEST--
A statement that outlasts max_execution_time is cancelled, and the request ends in order
--EXTENSIONS--
pdo
--INI--
hard_timeout=20
--FILE--
<?php

require __DIR__ . '/pdo.inc';

$pdo = h2();
register_shutdown_function(fn () => show(value($pdo, 'SELECT 7')));
$slow = 'SELECT COUNT(*) FROM SYSTEM_RANGE(1, 1000000) a, SYSTEM_RANGE(1, 1000000) b WHERE a."X" + b."X" = 0';
value($pdo, 'SELECT 1');
set_time_limit(1);
$pdo->query($slow);
?>
--EXPECTF--
Fatal error: Maximum execution time of 1 second exceeded in %s on line %d
7
