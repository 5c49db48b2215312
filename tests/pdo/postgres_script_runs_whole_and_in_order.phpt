--TEST--
On PostgreSQL a script is all or nothing, and each statement ends before the next; a new statement gets a new plan
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/pdo.inc';

$server = JniBridge\Tests\Jdbc\Server::postgres();
$pdo = $server->pdo();
$pdo->exec('CREATE TABLE item (id int)');
$pdo->exec('CREATE FUNCTION mark(int) RETURNS int AS $$ INSERT INTO item VALUES ($1) RETURNING id $$ LANGUAGE sql');
$count = fn () => value($pdo, 'SELECT count(*) FROM item');

show(state(fn () => $pdo->exec(str_repeat('INSERT INTO item VALUES (1);', 1000) . 'SELECT 1 / 0')), $count());
$pdo->beginTransaction();
$pdo->exec('SELECT mark(n) FROM generate_series(1, 1000) n; CREATE TABLE tally AS SELECT count(*) FROM item');
$pdo->query('SELECT * FROM item; TRUNCATE item');
$pdo->commit();
show(value($pdo, 'SELECT * FROM tally'), $count());

echo "A write is never lazy\n";
$write = 'WITH added AS (INSERT INTO item SELECT generate_series(1, 90000) RETURNING id) SELECT * FROM added';
$statement = run($pdo, $write, null, [PDO::ATTR_PREFETCH => false]);
show($statement->rowCount(), value($server->pdo(), 'SELECT count(*) FROM item'));

echo "A table changes\n";
$pdo->beginTransaction();
for ($i = 0; $i < 9; $i++) {
    rows($pdo, 'SELECT * FROM tally');
}
$pdo->exec('ALTER TABLE tally ADD note text');
show(rows($pdo, 'SELECT * FROM tally'));

echo "A name that is used twice is one parameter\n";
show(value($pdo, 'SELECT 1 = :a OR :b OR :a IS NULL', ['a' => null, 'b' => 'f']));
show(rows($pdo, 'SELECT id % :n FROM item GROUP BY id % :n ORDER BY 1', ['n' => 2]));
$statement = run($pdo, 'SELECT :a, :a; SELECT :b, :a', ['a' => 'a', 'b' => 'b']);
show($statement->fetch(PDO::FETCH_NUM), $statement->nextRowset(), $statement->fetch(PDO::FETCH_NUM));

echo "Domains\n";
$pdo->exec('CREATE DOMAIN "Bytes" AS bytea; CREATE DOMAIN words AS text; CREATE TABLE file (a "Bytes", b words)');
$insert = $pdo->prepare('INSERT INTO file VALUES (?, ?) RETURNING encode(a, \'hex\'), b');
$insert->bindValue(1, '\x41', PDO::PARAM_LOB);
$insert->bindValue(2, '\x41', PDO::PARAM_LOB);
$insert->execute();
show($insert->fetch(PDO::FETCH_NUM));
?>
--EXPECT--
"22012" 0
1000 0
A write is never lazy
90000 90000
A table changes
[[1000,null]]
A name that is used twice is one parameter
true
[[0],[1]]
["a","a"] true ["b","a"]
Domains
["5c783431","\\x41"]
