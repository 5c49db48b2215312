--TEST--
With PDO::ATTR_PREFETCH off, rows are worked out as they are fetched, and a late failure follows them
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/pdo.inc';

$server = JniBridge\Tests\Jdbc\Server::postgres();
[$pdo, $other] = [$server->pdo([PDO::ATTR_PREFETCH => false]), $server->pdo()];
$busy = fn () => value($other, "SELECT count(*) FROM pg_stat_activity WHERE state = 'idle in transaction'");

$statement = $pdo->query('SELECT generate_series(1, 1000000000000)');
show($statement->fetchColumn(), $busy(), $pdo->inTransaction(), $statement->closeCursor(), $busy());
$statement->execute();
unset($statement);
show($busy());

$failing = 'SELECT n, 1 / (100000 - n) FROM generate_series(1, 200000) n';
foreach ([fn () => null, fn () => value($pdo, 'SELECT 1')] as $meanwhile) {
    $statement = $pdo->query($failing);
    $meanwhile();
    $count = 0;
    $state = state(function () use ($statement, &$count) {
        while ([$number] = $statement->fetch()) {
            $count += $number === $count + 1;
        }
    });
    show($state, $count > 80_000, state($statement->fetch(...)), $busy(), value($pdo, 'SELECT 2'));
}
?>
--EXPECT--
1 1 false true 0
0
"22012" true "22012" 0 2
"22012" true "22012" 0 2
