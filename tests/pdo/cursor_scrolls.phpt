--TEST--
A scrollable cursor moves as SQL's does, and any other refuses to
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/pdo.inc';

$pdo = h2();
$statement = run($pdo, 'SELECT * FROM SYSTEM_RANGE(1, 5)', null, [PDO::ATTR_CURSOR => PDO::CURSOR_SCROLL]);
$move = fn (string $way, int $offset = 0) => $statement->fetch(PDO::FETCH_COLUMN, constant("PDO::FETCH_ORI_$way"), $offset);

show($statement->rowCount(), $move('NEXT'), $move('NEXT'), $move('PRIOR'), $move('PRIOR'), $move('PRIOR'), $move('NEXT'));
show($move('LAST'), $move('NEXT'), $move('NEXT'), $move('PRIOR'), $move('FIRST'));
show($move('ABS', 3), $move('ABS', -2), $move('ABS', 0), $move('ABS', 6), $move('ABS', PHP_INT_MIN), $move('NEXT'));
show($move('REL', 2), $move('REL', 0), $move('REL', -1), $move('REL', PHP_INT_MAX), $move('PRIOR'));
show($move('ABS', 2), $statement->fetchAll(PDO::FETCH_COLUMN), state(fn () => $statement->fetch(PDO::FETCH_NUM, 9)));

$statement = $pdo->query('SELECT 1');
show_thrown(fn () => $statement->fetch(PDO::FETCH_NUM, PDO::FETCH_ORI_LAST));
?>
--EXPECT--
5 1 2 1 false false 1
5 false false 5 1
3 4 false false false 1
3 3 2 false 5
2 [3,4,5] "HY106"
PDOException: SQLSTATE[HY106]: Fetch type out of range: moving about takes a PDO::FETCH_ORI_ constant, and a statement prepared with [PDO::ATTR_CURSOR => PDO::CURSOR_SCROLL]
