--TEST--
A result that is larger than both heaps is read whole, while the connection does other work
--EXTENSIONS--
pdo
--INI--
memory_limit=8M
--FILE--
<?php

require __DIR__ . '/pdo.inc';

jnibridge_jvm_start([], ['-Xmx48m']);
$server = JniBridge\Tests\Jdbc\Server::postgres();
$mariaDb = JniBridge\Tests\Jdbc\Server::mariaDb();
$queries = [
    'PostgreSQL' => [$server->pdo(), "SELECT n, repeat('x', 300) FROM generate_series(1, 200000) n"],
    'MariaDB' => [$mariaDb->pdo(), "SELECT seq, REPEAT('x', 300) FROM seq_1_to_200000"],
];
foreach ($queries as $name => [$pdo, $query]) {
    foreach (['eager' => [], 'lazy' => [PDO::ATTR_PREFETCH => false]] as $style => $attributes) {
        $statement = run($pdo, $query, null, $attributes);
        [$sum, $other] = [0, null];
        foreach ($statement as [$number, $text]) {
            $sum += $number + strlen($text);
            if ($number === 50_000) {
                $pdo->beginTransaction();
                $other = value($pdo, 'SELECT 7');
                $pdo->commit();
            }
        }
        show($name, $style, $statement->rowCount(), $sum, $other, $pdo->inTransaction());
    }
}
?>
--EXPECT--
"PostgreSQL" "eager" 200000 20060100000 7 false
"PostgreSQL" "lazy" 0 20060100000 7 false
"MariaDB" "eager" 200000 20060100000 7 false
"MariaDB" "lazy" 0 20060100000 7 false
