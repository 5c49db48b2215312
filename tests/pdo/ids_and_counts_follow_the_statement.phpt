--TEST--
lastInsertId() and rowCount() are right on each database
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/pdo.inc';

start_with_sqlite();
$server = JniBridge\Tests\Jdbc\Server::postgres();
$mariaDb = JniBridge\Tests\Jdbc\Server::mariaDb(hasInnoDb: true);
$databases = [
    'H2' => [h2(), ID_COLUMN],
    'HSQLDB' => [hsqldb(), ID_COLUMN],
    'Derby' => [derby(), ID_COLUMN],
    'PostgreSQL' => [$server->pdo(), ID_COLUMN],
    'MariaDB' => [$mariaDb->pdo(), 'id INT AUTO_INCREMENT PRIMARY KEY'],
    'SQLite' => [new PDO('jdbc:sqlite::memory:'), 'id INTEGER PRIMARY KEY'],
];
foreach ($databases as $name => [$pdo, $id]) {
    $facts = [$pdo->exec("CREATE TABLE item (kind INT DEFAULT 7, $id, name VARCHAR(9))")];
    $facts[] = [$pdo->exec("INSERT INTO item (name) VALUES ('a')"), $pdo->lastInsertId()];
    $facts[] = [run($pdo, '/* b */ insert into item (name) values (?)', ['b'])->rowCount(), $pdo->lastInsertId()];
    $facts[] = [run($pdo, 'UPDATE item SET kind = ?', [8])->rowCount(), $pdo->lastInsertId()];
    $facts[] = $pdo->query('SELECT * FROM item')->rowCount();
    $facts[] = $pdo->exec('SELECT * FROM item');
    $facts[] = $pdo->query('DELETE FROM item WHERE id > 5')->rowCount();
    $facts[] = $pdo->query('DELETE FROM item')->fetchAll();
    show($name, $facts);
}

echo "A sequence's name stays a name\n";
foreach ([$databases['H2'][0], $databases['PostgreSQL'][0]] as $pdo) {
    $pdo->exec('CREATE SEQUENCE "Counter" START WITH 40');
}
value($databases['H2'][0], 'SELECT NEXT VALUE FOR "Counter"');
value($pdo, 'SELECT nextval(\'"Counter"\')');
show($databases['H2'][0]->lastInsertId('"Counter"'), $pdo->lastInsertId('public."Counter"'));
show(state(fn () => $pdo->lastInsertId("a'); DROP TABLE item; --")), state(fn () => $pdo->lastInsertId('missing')));

echo "RETURNING, several rows, and several statements\n";
show(rows($pdo, "INSERT INTO item (name) VALUES ('c'), ('d') RETURNING name"), $pdo->lastInsertId());
foreach (['H2', 'Derby', 'MariaDB', 'SQLite'] as $name) {
    $databases[$name][0]->exec("INSERT INTO item (name) VALUES ('c'), ('d')");
    show($name, $databases[$name][0]->lastInsertId());
}
foreach (['H2', 'HSQLDB', 'PostgreSQL', 'SQLite'] as $name) {
    $databases[$name][0]->exec("DELETE FROM item; INSERT INTO item (name) VALUES ('e')");
    show($name, rows($databases[$name][0], 'SELECT name FROM item'));
}
?>
--EXPECT--
"H2" [0,[1,"1"],[1,"2"],[2,"2"],2,0,0,[]]
"HSQLDB" [0,[1,"1"],[1,"2"],[2,"2"],2,0,0,[]]
"Derby" [0,[1,"1"],[1,"2"],[2,"2"],2,0,0,[]]
"PostgreSQL" [0,[1,"1"],[1,"2"],[2,"2"],2,0,0,[]]
"MariaDB" [0,[1,"1"],[1,"2"],[2,"2"],2,0,0,[]]
"SQLite" [0,[1,"1"],[1,"2"],[2,"2"],2,0,0,[]]
A sequence's name stays a name
"40" "40"
"42602" "42P01"
RETURNING, several rows, and several statements
[["c"],["d"]] "4"
"H2" "4"
"Derby" "0"
"MariaDB" "3"
"SQLite" "2"
"H2" [["e"]]
"HSQLDB" [["e"]]
"PostgreSQL" [["e"]]
"SQLite" [["e"]]
