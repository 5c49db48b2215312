--TEST--
PostgreSQL's instants follow the session's zone on every run of a statement, and its arrays and cursors lose nothing
--FILE--
<?php

require __DIR__ . '/jdbc.inc';

$server = JniBridge\Tests\Jdbc\Server::postgres();
set_java_zone('Europe/Berlin');
$connection = $server->connect();
$run = fn (string $statement) => $connection->createStatement()->execute($statement);

// The driver changes to the binary format at the sixth run.
$showEveryRun = function (string $query) use ($connection): void {
    $statement = $connection->prepareStatement($query);
    $results = array_map(fn () => jnibridge_to_php($statement->executeQuery()), range(1, 7));
    show(...array_unique($results, SORT_REGULAR));
};

foreach (["'America/St_Johns'", '-3', "'GMT+05:30'", "INTERVAL '+05:45' HOUR TO MINUTE", "'Etc/GMT+2'"] as $zone) {
    $run("SET TIME ZONE $zone");
    $showEveryRun("SELECT timestamptz '2024-07-01 12:00Z' AS a");
}
$run("SET TIME ZONE 'Europe/Berlin'");

echo "Arrays\n";
$showEveryRun("SELECT '{}'::int[] a, '{{1,2},{3,NULL}}'::int[] b, '{{2024-03-31 02:30},{infinity}}'::timestamp[] c");
$showEveryRun("SELECT NULL::int[] a, '{}'::date[] b, '{NULL,\"NULL\"}'::text[] c, ARRAY[ROW(1, 'a b')] d");
$shifted = "SELECT '[0:1]={1,2}'::int[] a, '[1:1][-1:0]={{a,b}}'::text[] b";
show(plain_rows($connection, $shifted), prepared_rows($server->connect('prepareThreshold=-1'), $shifted));

echo "Wrapped and copied\n";
$twice = "SELECT timestamptz '2024-10-27 00:30Z' a, timestamptz '2024-10-27 01:30Z' b";
show(jnibridge_to_php(wrapped_result($server->connect('prepareThreshold=-1'), $twice)));
$cached = java('javax.sql.rowset.RowSetProvider')->newFactory()->createCachedRowSet();
$cached->populate($connection->createStatement()->executeQuery("$twice, '{1,2}'::int[] c, '{2024-02-29}'::date[] d"));
show(jnibridge_to_php($cached));

echo "Cursors\n";
$connection->setAutoCommit(false);
$statement = $connection->createStatement();
$statement->setFetchSize(100);
$hours = $statement->executeQuery("SELECT n, n * interval '1 hour' i FROM generate_series(1, 5000) n");
$many = jnibridge_to_php($hours);
show(count($many), $many[4999]);
$run("DECLARE good CURSOR FOR SELECT interval '1 day' a");
show(plain_rows($connection, "SELECT 'good'::refcursor AS rows"));
$run('DECLARE bad CURSOR FOR SELECT 1 / n FROM generate_series(0, 1) n');
show(thrown(fn () => plain_rows($connection, "SELECT 'bad'::refcursor"))->throwable->getSQLState());
?>
--EXPECT--
[{"a":"2024-07-01 09:30:00-02:30"}]
[{"a":"2024-07-01 09:00:00-03"}]
[{"a":"2024-07-01 06:30:00-05:30"}]
[{"a":"2024-07-01 17:45:00+05:45"}]
[{"a":"2024-07-01 10:00:00-02"}]
Arrays
[{"a":[],"b":[[1,2],[3,null]],"c":[["2024-03-31 02:30:00"],["infinity"]]}]
[{"a":null,"b":[],"c":[null,"NULL"],"d":["(1,\"a b\")"]}]
[{"a":"[0:1]={1,2}","b":"[1:1][-1:0]={{a,b}}"}] [{"a":"[0:1]={\"1\",\"2\"}","b":"[1:1][-1:0]={{\"a\",\"b\"}}"}]
Wrapped and copied
[{"a":"2024-10-27 02:30:00+02","b":"2024-10-27 02:30:00+01"}]
[{"a":"2024-10-27 02:30:00+02:00","b":"2024-10-27 02:30:00+01:00","c":[1,2],"d":["2024-02-29"]}]
Cursors
5000 {"n":5000,"i":"5000:00:00"}
[{"rows":[{"a":"1 day"}]}]
"22012"
