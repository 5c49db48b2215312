--TEST--
Each of PostgreSQL's types reads as from PDO, alone and in an array, in any zone, and whether sent as text or in binary
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/jdbc.inc';

$server = JniBridge\Tests\Jdbc\Server::postgres();
$setup = [
    'CREATE EXTENSION hstore',
    'CREATE EXTENSION citext',
    "CREATE TYPE mood AS ENUM ('sad')",
    'CREATE TYPE pair AS (number int, name text)',
    'CREATE DOMAIN moment AS timestamptz',
];
$queries = [];
$arrayQueries = [];
foreach (require __DIR__ . '/postgres_values.inc' as $type => $values) {
    $table = 't' . count($queries);
    $setup[] = "CREATE TABLE $table (id serial, value $type)";
    $setup[] = "INSERT INTO $table (value) VALUES (NULL), ('" . implode("'), ('", $values) . "')";
    $queries[$type] = "SELECT value FROM $table ORDER BY id";
    $arrayQueries[$type] = "SELECT array_agg(value ORDER BY id) AS value FROM $table";
}
$server->askPdo($setup);

// Before PHP 8.4, PDO gives a float as text.
$float = fn (array $row) => ['value' => match ($row['value']) {
    null => null,
    'NaN' => NAN,
    'Infinity' => INF,
    '-Infinity' => -INF,
    default => (float) $row['value'],
}];
$elements = fn (array $rows) => array_map(fn ($value) => ['value' => $value], $rows[0]['value']);

foreach (ZONES as $zone) {
    $expected = array_slice($server->askPdo(["SET TIME ZONE '$zone'", ...$queries]), 1);
    $expected['float4'] = array_map($float, $expected['float4']);
    $expected['float8'] = array_map($float, $expected['float8']);

    // The driver gives the session the JVM's zone. With this threshold, a statement's first run is in binary.
    set_java_zone($zone);
    $cells = [];
    foreach (['plain_rows' => '', 'prepared_rows' => 'prepareThreshold=-1'] as $read => $options) {
        $connection = $server->connect($options);
        $actual = array_map(fn ($query) => $read($connection, $query), $queries);
        $cells[] = compare_results("$zone, $read", $expected, $actual);
        $actual = array_map(fn ($query) => $elements($read($connection, $query)), $arrayQueries);
        $cells[] = compare_results("$zone, $read of arrays", $expected, $actual);
        $connection->close();

        $pdo = $server->pdo([], $options);
        $actual = array_map(fn ($query) => $pdo->query($query)->fetchAll(PDO::FETCH_ASSOC), $queries);
        $cells[] = compare_results("$zone, the jdbc driver $options", $expected, $actual);
    }
    show($zone, $cells);
}
?>
--EXPECT--
"UTC" [241,241,241,241,241,241]
"Europe/Berlin" [241,241,241,241,241,241]
"America/Sao_Paulo" [241,241,241,241,241,241]
"Australia/Lord_Howe" [241,241,241,241,241,241]
"Pacific/Apia" [241,241,241,241,241,241]
