--TEST--
getColumnMeta() describes a column after its rows are read, and names follow a changed result
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/pdo.inc';

$server = JniBridge\Tests\Jdbc\Server::postgres();
foreach ([h2(), $server->pdo()] as $pdo) {
    $pdo->exec('CREATE TABLE item (' . ID_COLUMN . ', price NUMERIC(8, 2), data BYTEA, is_new BOOLEAN)');
    $statement = $pdo->prepare('SELECT id, price AS cost, data, is_new FROM item');
    show($statement->columnCount(), $statement->getColumnMeta(0));
    $statement->execute();
    show($statement->fetchAll(), $statement->columnCount(), $statement->getColumnMeta(4));
    show($statement->getColumnMeta(0));
    show($statement->getColumnMeta(1));
    show($statement->getColumnMeta(2)['flags'], $statement->getColumnMeta(3)['pdo_type']);
    $statement->closeCursor();
    show($statement->getColumnMeta(0));

    $pdo->exec('CREATE TABLE word (early INT); INSERT INTO word VALUES (1)');
    $statement = run($pdo, 'SELECT * FROM word');
    show($statement->fetch(PDO::FETCH_ASSOC));
    $pdo->exec('ALTER TABLE word RENAME COLUMN early TO late');
    $statement->execute();
    show($statement->fetch(PDO::FETCH_ASSOC));
}
?>
--EXPECT--
0 false
[] 4 false
{"native_type":"INTEGER","jdbc:type":4,"pdo_type":1,"flags":["not_null","auto_increment"],"table":"item","len":32,"precision":0,"name":"id"}
{"native_type":"NUMERIC","jdbc:type":2,"pdo_type":2,"flags":[],"table":"item","len":8,"precision":2,"name":"cost"}
["blob"] 5
false
{"early":1}
{"late":1}
0 false
[] 4 false
{"native_type":"serial","jdbc:type":4,"pdo_type":1,"flags":["not_null","auto_increment"],"table":"item","len":10,"precision":0,"name":"id"}
{"native_type":"numeric","jdbc:type":2,"pdo_type":2,"flags":[],"table":"item","len":8,"precision":2,"name":"cost"}
["blob"] 5
false
{"early":1}
{"late":1}
