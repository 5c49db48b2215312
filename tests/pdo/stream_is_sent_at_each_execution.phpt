--TEST--
A bound stream is sent again by the next execution, or is refused if it cannot be rewound
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/pdo.inc';

$pdo = h2();
$pdo->exec('CREATE TABLE item (data BLOB)');
$insert = $pdo->prepare('INSERT INTO item VALUES (?)');
$stream = stream_of('head body');
fread($stream, 5);
$insert->bindParam(1, $stream, PDO::PARAM_LOB);
show($insert->execute(), $insert->execute());

$stream = popen('printf piped', 'r');
show($insert->execute());
show_thrown(fn () => @$insert->execute());
show($pdo->query('SELECT * FROM item')->fetchAll(PDO::FETCH_COLUMN));
?>
--EXPECT--
true true
true
PDOException: SQLSTATE[HY105]: Invalid parameter type: parameter 1 is a stream that has been read, and cannot be rewound
["body","body","piped"]
