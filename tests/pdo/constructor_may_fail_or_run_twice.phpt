--TEST--
A PDO whose constructor has failed, or has run again, gives errors and no crash
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/pdo.inc';

// PDO itself leaks the earlier URL, which a debug build reports at the end.
$pdo = h2();
$early = run($pdo, 'SELECT 1');
$pdo->__construct('jdbc:h2:mem:');
show(value($pdo, 'SELECT 2'), state($early->execute(...)));
show(state(fn () => $pdo->__construct('jdbc:none:')), state(fn () => $pdo->query('SELECT 3')), $pdo->inTransaction());
?>
--EXPECTF--
2 "08003"
"IM002" "08003" false%A
