--TEST--
On PostgreSQL, parameters and quoting are as under pdo_pgsql
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/pdo.inc';

$server = JniBridge\Tests\Jdbc\Server::postgres();
$pdo = $server->pdo();
$pdo->exec('CREATE TABLE item (id int, price numeric(6, 2), sold date, tags jsonb, is_new bool, code text)');
$insert = $pdo->prepare('INSERT INTO item VALUES (?, ?, ?, ?, ?, ?)');

// From the sixth run, the driver has the server keep the statement.
for ($i = 1; $i <= 8; $i++) {
    $insert->execute([$i, 1.5, '2024-02-29', '{"a": 1}', 1, $i % 2 ? null : $i]);
}
$select = $pdo->prepare('SELECT * FROM item WHERE code = :code AND is_new = :is_new AND tags ?? :tag LIMIT :code2');
$select->bindValue('code', 8, PDO::PARAM_INT);
$select->bindValue('is_new', true, PDO::PARAM_BOOL);
$select->bindValue('tag', 'a');
$select->bindValue('code2', 1, PDO::PARAM_INT);
$select->execute();
show($select->fetchAll(PDO::FETCH_NUM));

$tricky = <<<'SQL'
    SELECT E'it\'s :a', $x$ $$ :b $x$, (ARRAY[1, 2, 3])[2:3], /* /* :c */ :d */ :e::int + 1 AS a$b$, 'C:\', :f
    SQL;
show(rows($pdo, $tricky, ['e' => 1, 'f' => 'f']), state(fn () => value($pdo, 'SELECT ?', ["a\0b"])));
?>
--EXPECT--
[[8,"1.50","2024-02-29","{\"a\": 1}",true,"8"]]
[["it's :a"," $$ :b ",[2,3],2,"C:\\","f"]] "22021"
