--TEST--
However a request ends, its transaction is rolled back and its locks are freed
--EXTENSIONS--
pdo
--SKIPIF--
<?php
require __DIR__ . '/../fpm/pool.inc';
JniBridge\Tests\Fpm\Pool::skipIfAbsent();
?>
--FILE--
<?php

require __DIR__ . '/pdo.inc';

require __DIR__ . '/../fpm/pool.inc';

$server = JniBridge\Tests\Jdbc\Server::postgres();
$other = $server->pdo();
$other->exec('CREATE TABLE item (id int)');
$locks = fn () => value($other, "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' OR relation = 'item'::regclass");
$pool = new JniBridge\Tests\Fpm\Pool(['memory_limit' => '32M'], ['pm.max_children' => 1], ['pdo']);

$endings = [
    'returning' => '',
    'exit' => 'exit;',
    'an exception' => 'throw new Exception();',
    'a cycle' => '$cycle = new stdClass(); $cycle->self = [$cycle, $statement]; unset($cycle, $statement, $pdo);',
    'a fatal error' => 'eval("function strlen() {}");',
    'memory' => '$pdo->query("SELECT repeat(\'x\', 1000) FROM generate_series(1, 50000)")->fetchAll();',
    'a timeout' => 'set_time_limit(1); while (true);',
];
foreach ([false, true] as $isPersistent) {
    $options = [PDO::ATTR_PERSISTENT => $isPersistent];
    $start = sprintf(
        'jnibridge_jvm_start([%s]); $pdo = new PDO(...%s);',
        var_export(debian_jar('postgresql'), true),
        var_export([...$server->login(), $options], true),
    );
    $start .= <<<'PHP'
        $pdo->beginTransaction();
        $pdo->exec('SELECT pg_advisory_lock(1); INSERT INTO item VALUES (1)');
        $statement = $pdo->prepare('SELECT generate_series(1, 100000)', [PDO::ATTR_PREFETCH => false]);
        $statement->execute();
        $backend = $pdo->query('SELECT pg_backend_pid()')->fetchColumn();
        $statement->execute();
        echo "$backend\n";
        PHP;
    $backends = [];
    foreach ($endings as $name => $ending) {
        $backends[] = (int) $pool->run("$start $ending");
        $isFree = eventually(fn () => $locks() === 0);
        echo $isFree && value($other, 'SELECT count(*) FROM item') === 0 ? '' : "Something is left after $name\n";
    }
    show($isPersistent, count(array_unique(array_filter($backends))));
}
show($pool->complaints());
?>
--EXPECT--
false 7
true 1
[]
