--TEST--
lastInsertId() gives no column that is not an id, and no earlier insert's id
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/pdo.inc';

$pdo = h2();
$pdo->exec('CREATE TABLE item (' . ID_COLUMN . '); CREATE TABLE word (made TIMESTAMP DEFAULT NOW(), name VARCHAR PRIMARY KEY)');
$statements = [
    'INSERT INTO item DEFAULT VALUES',
    "INSERT INTO word (name) VALUES ('a')",
    'INSERT INTO item DEFAULT VALUES',
    'SELECT * FROM FINAL TABLE (INSERT INTO item DEFAULT VALUES)',
    'INSERT INTO item DEFAULT VALUES; INSERT INTO item DEFAULT VALUES',
];
foreach ($statements as $sql) {
    $pdo->query($sql);
    show(thrown($pdo->lastInsertId(...))?->getCode() ?? $pdo->lastInsertId());
}
?>
--EXPECT--
"1"
"0"
"2"
"IM001"
"IM001"
