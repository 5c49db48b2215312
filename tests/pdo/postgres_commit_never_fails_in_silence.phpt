--TEST--
A commit that PostgreSQL would turn into a rollback throws, and one that fails ends the transaction
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/pdo.inc';

$server = JniBridge\Tests\Jdbc\Server::postgres();
[$pdo, $other] = [$server->pdo(), $server->pdo()];
$pdo->exec('CREATE TABLE item (id INT UNIQUE DEFERRABLE INITIALLY DEFERRED)');

$pdo->beginTransaction();
$pdo->exec('INSERT INTO item VALUES (1)');
show(state(fn () => $pdo->exec('SELECT 1 / 0')));
show_thrown($pdo->commit(...));
show($pdo->inTransaction(), $pdo->rollBack());

$pdo->beginTransaction();
$pdo->exec('INSERT INTO item VALUES (1), (1)');
show(state($pdo->commit(...)), $pdo->inTransaction());
$pdo->exec('INSERT INTO item VALUES (2)');

echo "A query outside a transaction is committed, or fails, by itself\n";
show(state(fn () => rows($pdo, 'WITH added AS (INSERT INTO item VALUES (3), (3) RETURNING id) SELECT * FROM added')));
rows($pdo, 'WITH added AS (INSERT INTO item VALUES (4) RETURNING id) SELECT * FROM added');
show(state(fn () => rows($pdo, 'SELECT 1 / (5000 - n) FROM generate_series(1, 9000) n')), $pdo->inTransaction());
$pdo->exec('BEGIN; INSERT INTO item VALUES (5)');
show($pdo->inTransaction(), rows($other, 'SELECT * FROM item'));
$pdo->exec('INSERT INTO item VALUES (6); END');
show($pdo->inTransaction(), rows($other, 'SELECT * FROM item'));

echo "exec() works out every row\n";
$pdo->exec('CREATE SEQUENCE counter');
$pdo->exec("SELECT nextval('counter') FROM generate_series(1, 1000)");
show($pdo->lastInsertId('counter'));

echo "The connection is lost in a transaction\n";
$pdo->beginTransaction();
value($other, 'SELECT pg_terminate_backend(?, 10000)', [value($pdo, 'SELECT pg_backend_pid()')]);
show(thrown($pdo->commit(...))::class, $pdo->inTransaction(), state(fn () => $pdo->query('SELECT 1')));
show($pdo->getAttribute(PDO::ATTR_CONNECTION_STATUS));
?>
--EXPECT--
"22012"
PDOException: SQLSTATE[25P02]: In failed sql transaction: one of its statements has failed, so it can only be rolled back
true true
"23505" false
A query outside a transaction is committed, or fails, by itself
"23505"
"22012" false
true [[2],[4]]
false [[2],[4],[5],[6]]
exec() works out every row
"1000"
The connection is lost in a transaction
"PDOException" false "08003"
"Connection lost"
