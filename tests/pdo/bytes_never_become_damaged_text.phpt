--TEST--
Bytes reach a binary column whole, and are refused by a column of text unless they are UTF-8
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/pdo.inc';

$server = JniBridge\Tests\Jdbc\Server::postgres();
$databases = [
    'H2' => [h2(), 'VARBINARY(9)'],
    'HSQLDB' => [hsqldb(), 'VARBINARY(9)'],
    'Derby' => [derby(), 'VARCHAR(9) FOR BIT DATA'],
    'PostgreSQL' => [$server->pdo(), 'bytea'],
];
foreach ($databases as $name => [$pdo, $type]) {
    $pdo->exec("CREATE TABLE item (bytes $type, words VARCHAR(9))");
    run($pdo, 'INSERT INTO item (bytes) VALUES (?)', ["\0\xff\\"]);
    $insert = $pdo->prepare('INSERT INTO item VALUES (?, ?)');
    $insert->bindValue(1, 'ab', PDO::PARAM_LOB);
    $insert->bindValue(2, 'é', PDO::PARAM_LOB);
    $insert->execute();
    $insert->bindValue(2, "caf\xe9", PDO::PARAM_LOB);
    show(
        $name,
        array_map(fn ($row) => [bin2hex($row[0]), $row[1]], rows($pdo, 'SELECT * FROM item')),
        value($pdo, 'SELECT COUNT(*) FROM item WHERE bytes = ?', ["\0\xff\\"]),
        state($insert->execute(...)),
        state(fn () => run($pdo, 'INSERT INTO item (words) VALUES (?)', ["caf\xe9"])),
        state(fn () => $pdo->exec("INSERT INTO item (words) VALUES ('caf\xe9')")),
    );
}
?>
--EXPECT--
"H2" [["00ff5c",null],["6162","é"]] 1 "22021" "22021" "22021"
"HSQLDB" [["00ff5c",null],["6162","é"]] 1 "22021" "22021" "22021"
"Derby" [["00ff5c",null],["6162","é"]] 1 "22021" "22021" "22021"
"PostgreSQL" [["00ff5c",null],["6162","é"]] 1 "22021" "22021" "22021"
