--TEST--
Transactions work through PDO's methods, through SQL and with autocommit off
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/pdo.inc';

$server = JniBridge\Tests\Jdbc\Server::postgres();
$mariaDb = JniBridge\Tests\Jdbc\Server::mariaDb(hasInnoDb: true);
$ways = ['H2' => fn () => h2([], 'bank'), 'PostgreSQL' => $server->pdo(...), 'MariaDB' => $mariaDb->pdo(...)];
foreach ($ways as $name => $connect) {
    [$pdo, $other] = [$connect(), $connect()];
    $pdo->exec('CREATE TABLE item (id INT PRIMARY KEY)');
    $next = 0;
    $add = function () use (&$pdo, &$next) {
        run($pdo, 'INSERT INTO item VALUES (?)', [++$next]);
    };
    $seen = [];
    $look = function () use (&$pdo, $other, &$seen) {
        $seen[] = value($other, 'SELECT COUNT(*) FROM item') . ($pdo->inTransaction() ? ' open' : '');
    };

    $begins = [$pdo->beginTransaction(...), fn () => $pdo->exec('BEGIN')];
    $ends = [$pdo->commit(...), $pdo->rollBack(...), fn () => $pdo->exec('commit;'), fn () => $pdo->query('ROLLBACK')];
    foreach ($begins as $begin) {
        foreach ($ends as $end) {
            $seen = [];
            $other->exec('DELETE FROM item');
            $begin();
            $add();
            value($pdo, "SELECT $next");
            $pdo->exec('SAVEPOINT here');
            $add();
            $pdo->exec('ROLLBACK TO SAVEPOINT here');
            $look();
            $end();
            $look();
            $add();
            $look();
            show($name, $seen);
        }
    }
    unset($begins, $ends, $begin, $end);

    $seen = [];
    $other->exec('DELETE FROM item');
    $pdo->setAttribute(PDO::ATTR_AUTOCOMMIT, false);
    foreach ([$add, $pdo->commit(...), $add, $pdo->rollBack(...), $add] as $step) {
        $step();
        $look();
    }
    $pdo->setAttribute(PDO::ATTR_AUTOCOMMIT, true);
    $look();

    $pdo->beginTransaction();
    $add();
    $pdo = $connect();
    $other->exec("INSERT INTO item VALUES ($next)");
    $look();
    show($name, $seen);
}
?>
--EXPECT--
"H2" ["0 open","1","2"]
"H2" ["0 open","0","1"]
"H2" ["0 open","1","2"]
"H2" ["0 open","0","1"]
"H2" ["0 open","1","2"]
"H2" ["0 open","0","1"]
"H2" ["0 open","1","2"]
"H2" ["0 open","0","1"]
"H2" ["0 open","1","1 open","1","1 open","2","3"]
"PostgreSQL" ["0 open","1","2"]
"PostgreSQL" ["0 open","0","1"]
"PostgreSQL" ["0 open","1","2"]
"PostgreSQL" ["0 open","0","1"]
"PostgreSQL" ["0 open","1","2"]
"PostgreSQL" ["0 open","0","1"]
"PostgreSQL" ["0 open","1","2"]
"PostgreSQL" ["0 open","0","1"]
"PostgreSQL" ["0 open","1","1 open","1","1 open","2","3"]
"MariaDB" ["0 open","1","2"]
"MariaDB" ["0 open","0","1"]
"MariaDB" ["0 open","1","2"]
"MariaDB" ["0 open","0","1"]
"MariaDB" ["0 open","1","2"]
"MariaDB" ["0 open","0","1"]
"MariaDB" ["0 open","1","2"]
"MariaDB" ["0 open","0","1"]
"MariaDB" ["0 open","1","1 open","1","1 open","2","3"]
