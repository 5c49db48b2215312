--TEST--
A persistent connection is used again, with nothing left of its last use, and is replaced when it is lost
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/pdo.inc';

$server = JniBridge\Tests\Jdbc\Server::postgres();
$mariaDb = JniBridge\Tests\Jdbc\Server::mariaDb(hasInnoDb: true);
$persistent = [PDO::ATTR_PERSISTENT => true];
$other = $server->pdo();
$other->exec('CREATE TABLE item (id int)');

$pdo = $server->pdo($persistent + [PDO::ATTR_AUTOCOMMIT => false, PDO::ATTR_TIMEOUT => 50]);
$backend = value($pdo, 'SELECT pg_backend_pid()');
$pdo->exec("SELECT pg_advisory_lock(1); SET search_path = nowhere; CREATE TEMP TABLE scratch (id int)");
$pdo->commit();
$pdo->exec('LOCK TABLE public.item');
unset($pdo);
show(value($other, "SELECT count(*) FROM pg_locks WHERE pid = $backend"));

$pdo = $server->pdo($persistent);
show(value($pdo, 'SELECT pg_backend_pid()') === $backend, $pdo->inTransaction(), $pdo->getAttribute(PDO::ATTR_TIMEOUT));
$pdo->exec('INSERT INTO item VALUES (1)');
show(value($other, 'SELECT count(*) FROM item'), state(fn () => $pdo->query('SELECT * FROM scratch')));

echo "Two objects share it, and a third finds it lost\n";
$twin = $server->pdo($persistent);
unset($pdo);
$statement = run($twin, 'SELECT pg_backend_pid()');
show($statement->fetchColumn() === $backend, value($other, "SELECT pg_terminate_backend($backend, 10000)"));
$pdo = $server->pdo($persistent);
$backend = value($twin, 'SELECT pg_backend_pid()');
show(is_int($backend), state($statement->execute(...)));

echo "It is lost while it is idle\n";
unset($pdo, $twin, $statement);
value($other, "SELECT pg_terminate_backend($backend, 10000)");
show(value($server->pdo($persistent), 'SELECT pg_backend_pid()') !== $backend);
$server->stop();
show(state(fn () => $server->pdo($persistent)), state(fn () => $server->pdo($persistent)));

[$pdo, $other] = [$mariaDb->pdo($persistent), $mariaDb->pdo()];
$id = value($pdo, 'SELECT CONNECTION_ID()');
$pdo->exec('CREATE TABLE item (id INT)');
$pdo->exec("DO GET_LOCK('job', 0)");
$pdo->exec('LOCK TABLES item WRITE');
unset($pdo);
$other->exec('SET lock_wait_timeout = 1');
show(value($other, "SELECT IS_FREE_LOCK('job')"), $other->exec('INSERT INTO item VALUES (1)'));
show(value($mariaDb->pdo($persistent), 'SELECT CONNECTION_ID()') === $id);
?>
--EXPECT--
0
true false 0
1 "42P01"
Two objects share it, and a third finds it lost
true true
true "08003"
It is lost while it is idle
true
"08001" "08001"
1 1
true
