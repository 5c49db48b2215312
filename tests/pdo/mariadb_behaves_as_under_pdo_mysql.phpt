--TEST--
On MariaDB, ids, counts, quoting and safe defaults are those of pdo_mysql
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/pdo.inc';

$server = JniBridge\Tests\Jdbc\Server::mariaDb();
$pdo = $server->pdo([], 'allowMultiQueries=true');
$pdo->exec('CREATE TABLE item (id BIGINT UNSIGNED AUTO_INCREMENT PRIMARY KEY, stock INT)');
$statements = [
    'INSERT INTO item (stock) VALUES (100)',
    'UPDATE item SET stock = LAST_INSERT_ID(stock + 1)',
    'SET @a = 1; INSERT INTO item (stock) VALUES (1)',
    'INSERT INTO item (stock) VALUES (1); INSERT INTO item (stock) VALUES (1)',
    'INSERT INTO item (stock) VALUES (1) RETURNING id',
    'INSERT INTO item VALUES (18446744073709551000, 1)',
];
show(array_map(fn ($sql) => $pdo->query($sql) ? $pdo->lastInsertId() : null, $statements));
show($pdo->exec('UPDATE item SET stock = 1'));

rows($pdo, 'SELECT SQL_CALC_FOUND_ROWS * FROM item LIMIT 1');
show($pdo->quote("App\\User's"), value($pdo, 'SELECT FOUND_ROWS()'));
$pdo->exec("SET sql_mode = 'NO_BACKSLASH_ESCAPES'");
show(rows($pdo, "SELECT 'C:\\', :a", ['a' => '\\']));

show(state(fn () => $pdo->exec('SET NAMES latin1')), $pdo->exec("SET NAMES 'utf8mb4'"));
$file = write_file(temporary_folder() . '/rows', "7\t7\n");
show(thrown(fn () => $pdo->exec("LOAD DATA LOCAL INFILE '$file' INTO TABLE item"))::class);

$pdo->exec('CREATE PROCEDURE twice(IN word TEXT, OUT words TEXT) SET words = CONCAT(word, word)');
$call = $pdo->prepare('CALL twice(?, ?)');
$word = 'a';
$call->bindParam(1, $word, PDO::PARAM_STR, 20);
$call->bindParam(2, $words, PDO::PARAM_STR, 20);
foreach (['a', 'b'] as $word) {
    $call->execute();
    show($word, $words);
}
?>
--EXPECT--
["1","101","2","4","5","18446744073709551000"]
1
"'App\\\\User''s'" 6
[["C:\\","\\"]]
"IM001" 0
"PDOException"
"a" "aa"
"b" "bb"
