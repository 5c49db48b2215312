--TEST--
Output parameters and several result sets, on HSQLDB, MariaDB and PostgreSQL
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/pdo.inc';

$server = JniBridge\Tests\Jdbc\Server::postgres();
$mariaDb = JniBridge\Tests\Jdbc\Server::mariaDb();
function all_results(PDOStatement $statement): array
{
    $results = [];
    do {
        $results[] = $statement->columnCount() ? $statement->fetchAll(PDO::FETCH_ASSOC) : $statement->rowCount();
    } while ($statement->nextRowset());
    return $results;
}

function call_twice(PDO $pdo, string $sql): void
{
    $call = $pdo->prepare($sql);
    [$total, $text, $price, $moment] = [1, null, null, null];
    $call->bindValue('step', 5, PDO::PARAM_INT);
    $call->bindParam('total', $total, PDO::PARAM_INT | PDO::PARAM_INPUT_OUTPUT);
    $call->bindParam('text', $text, PDO::PARAM_STR, 20);
    $call->bindParam('price', $price, PDO::PARAM_STR | PDO::PARAM_INPUT_OUTPUT, 20);
    $call->bindParam('moment', $moment, PDO::PARAM_STR, 30);
    $call->execute();
    $call->execute();
    show($total, $text, $price, $moment);
}

$head = 'CREATE PROCEDURE outputs(IN step INT, INOUT total INT, OUT words VARCHAR(9), OUT price DECIMAL(4, 2), OUT moment ';
$body = "SET total = total + step; SET words = 'é'; SET price = 1.50; SET moment = TIMESTAMP '2024-03-31 02:30:00';";
$arguments = 'outputs(:step, :total, :text, :price, :moment)';

$pdo = hsqldb();
$pdo->exec("$head TIMESTAMP) BEGIN ATOMIC $body END");
call_twice($pdo, "CALL $arguments");
call_twice($pdo, "{call $arguments}");

$pdo = $mariaDb->pdo([], 'allowMultiQueries=true');
$pdo->exec("$head DATETIME) BEGIN $body END");
call_twice($pdo, "CALL $arguments");
$pdo->exec("CREATE PROCEDURE results(n INT) BEGIN SELECT n AS a; SELECT 2 AS b, 3 AS c FROM DUAL WHERE n > 1; END");
$statement = run($pdo, 'CALL results(?)', [1]);
show(all_results($statement), $statement->nextRowset(), $statement->fetch());
$statement->execute([2]);
show($statement->nextRowset(), value($pdo, 'SELECT 7'), $statement->fetch(PDO::FETCH_ASSOC));
$statement->execute([3]);
show($statement->fetch(PDO::FETCH_ASSOC), state(fn () => $pdo->query('SELECT 1; SELECT missing')));

$pdo = $server->pdo([], 'escapeSyntaxCallMode=callIfNoReturn');
$pdo->exec("$head TIMESTAMP) LANGUAGE plpgsql AS $$ BEGIN " . str_replace('SET ', '', $body) . ' END $$');
call_twice($pdo, "CALL $arguments");
$call = $pdo->prepare('{? = call upper(?)}');
$call->bindParam(1, $upper, PDO::PARAM_STR, 9);
$call->bindValue(2, 'abc');
$call->execute();
show($upper, all_results($pdo->query('CREATE TABLE t (a int); INSERT INTO t VALUES (1), (2); SELECT * FROM t')));

echo "A length on a plain statement's parameter makes no output\n";
$statement = $pdo->prepare('SELECT ?');
$statement->bindParam(1, $upper, PDO::PARAM_STR, 9);
$statement->execute();
show($statement->fetchColumn());
?>
--EXPECT--
11 "é" "1.50" "2024-03-31 02:30:00"
11 "é" "1.50" "2024-03-31 02:30:00"
11 "é" "1.50" "2024-03-31 02:30:00"
[[{"a":1}],[],0] false false
true 7 {"b":2,"c":3}
{"a":3} "42S22"
11 "é" "1.50" "2024-03-31 02:30:00"
"ABC" [0,2,[{"a":1},{"a":2}]]
A length on a plain statement's parameter makes no output
"ABC"
