--TEST--
A transaction that the database has ended by itself never passes for an open or a committed one
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/pdo.inc';

start_with_sqlite();
$server = JniBridge\Tests\Jdbc\Server::mariaDb(hasInnoDb: true);
[$pdo, $other] = [$server->pdo(), $server->pdo()];
$pdo->exec('CREATE TABLE item (id INT PRIMARY KEY)');
$ids = fn (PDO $pdo) => $pdo->query('SELECT id FROM item ORDER BY id')->fetchAll(PDO::FETCH_COLUMN);

echo "MariaDB commits at DDL, and what follows is committed too\n";
$pdo->beginTransaction();
$pdo->exec('INSERT INTO item VALUES (1)');
$pdo->exec('CREATE TABLE later (id INT)');
$pdo->exec('INSERT INTO item VALUES (2)');
show($pdo->inTransaction(), $ids($other), state($pdo->rollBack(...)));

echo "Autocommit is turned off in SQL\n";
$pdo->exec('SET autocommit = 0');
$pdo->exec('INSERT INTO item VALUES (3)');
show($pdo->inTransaction(), $pdo->commit(), $pdo->beginTransaction(), $pdo->commit());
$pdo->exec('INSERT INTO item VALUES (4)');
show($pdo->rollBack(), $ids($other));

echo "Derby rolls back at a lock's timeout\n";
jnibridge_jvm_class('java.lang.System')->setProperty('derby.locks.waitTimeout', '1');
[$pdo, $other] = [derby(), derby()];
$pdo->exec('CREATE TABLE item (id INT PRIMARY KEY)');
foreach ([$pdo->commit(...), $pdo->rollBack(...)] as $end) {
    $other->beginTransaction();
    $other->exec('INSERT INTO item VALUES (1)');
    $pdo->beginTransaction();
    $pdo->exec('INSERT INTO item VALUES (2)');
    show(state(fn () => $pdo->exec('INSERT INTO item VALUES (1)')), $other->rollBack());
    show(state(fn () => $pdo->exec('INSERT INTO item VALUES (3)')), state($end), $pdo->inTransaction(), $ids($pdo));
}

echo "HSQLDB would commit each statement after START TRANSACTION\n";
$pdo = hsqldb();
$pdo->exec('CREATE TABLE item (id INT PRIMARY KEY)');
$pdo->exec('START TRANSACTION READ WRITE');
$pdo->exec('INSERT INTO item VALUES (1)');
show($pdo->rollBack(), $ids($pdo));

echo "SQLite ends one in its own ways\n";
$pdo = new PDO('jdbc:sqlite::memory:');
$pdo->exec('CREATE TABLE item (id INT PRIMARY KEY ON CONFLICT ROLLBACK)');
$insert = $pdo->prepare('INSERT INTO item VALUES (?)');
foreach (['END', 'COMMIT'] as $id => $ending) {
    $pdo->beginTransaction();
    $insert->execute([$id]);
    show($pdo->inTransaction(), $pdo->exec($ending), $pdo->inTransaction());
}
$pdo->beginTransaction();
show($insert->execute([2]), state(fn () => $insert->execute([0])), $pdo->inTransaction(), $insert->execute([3]));
show($ids($pdo), state(fn () => rows($pdo, 'SELECT @a, :b', ['b' => 1])));
?>
--EXPECT--
MariaDB commits at DDL, and what follows is committed too
false [1,2] "There is no active transaction"
Autocommit is turned off in SQL
true true true true
true [1,2,3]
Derby rolls back at a lock's timeout
"40XL1" true
"40XL1" "40XL1" false []
"40XL1" true
"40XL1" "null" false []
HSQLDB would commit each statement after START TRANSACTION
true []
SQLite ends one in its own ways
true 0 false
true 0 false
true "23000" false true
[0,1,3] "HY093"
