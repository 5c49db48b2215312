--TEST--
What quote() gives reads back as the same text, however the database takes a backslash
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/pdo.inc';

$server = JniBridge\Tests\Jdbc\Server::postgres();
$mariaDb = JniBridge\Tests\Jdbc\Server::mariaDb();
$texts = ['', "it's", 'C:\\', "\\'; DROP TABLE item; --", '\\\\', "é😀\n\"", ':a ?', '{d 1}'];
mt_srand(1);
for ($i = 0; $i < 40; $i++) {
    $texts[] = substr(str_shuffle(str_repeat("\\'\"?:a\$-/*{}#", 3)), 0, mt_rand(1, 12));
}
$check = function (string $name, PDO $pdo, string $query = 'SELECT ') use ($texts) {
    $read = array_map(fn ($text) => $pdo->query($query . $pdo->quote($text))->fetchColumn(), $texts);
    $bytes = $pdo->query($query . $pdo->quote("\0'\xff", PDO::PARAM_LOB))->fetchColumn();
    show($name, array_diff_assoc($read, $texts), $pdo->quote("a'\\"), bin2hex($bytes));
};

$check('H2', h2());
$check('Derby', derby(), 'VALUES ');
$check('PostgreSQL', $pdo = $server->pdo());
$pdo->exec('SET standard_conforming_strings = off');
$check('PostgreSQL with escapes', $pdo);
$check('MariaDB', $pdo = $mariaDb->pdo());
show(rows($pdo, "SELECT 'it\\'s :a', :b AS `:c`, 1-:d # :e '", ['b' => 'b', 'd' => 2]));
$pdo->exec("SET sql_mode = 'NO_BACKSLASH_ESCAPES'");
$check('MariaDB without escapes', $pdo);
show($pdo->quote('é', PDO::PARAM_STR | PDO::PARAM_STR_NATL), state(fn () => $pdo->quote("caf\xe9")));
?>
--EXPECT--
"H2" [] "'a''\\'" "0027ff"
"Derby" [] "'a''\\'" "0027ff"
"PostgreSQL" [] "'a''\\'" "0027ff"
"PostgreSQL with escapes" [] "'a''\\\\'" "0027ff"
"MariaDB" [] "'a''\\\\'" "0027ff"
[["it's :a","b",-1.0]]
"MariaDB without escapes" [] "'a''\\'" "0027ff"
"N'é'" "22021"
