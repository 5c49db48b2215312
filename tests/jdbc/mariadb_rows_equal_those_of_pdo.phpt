--TEST--
Each of MariaDB's types reads as from PDO, in any zone, and whether sent as text or in binary
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/jdbc.inc';

$server = JniBridge\Tests\Jdbc\Server::mariaDb();
$setup = ["SET sql_mode = 'ALLOW_INVALID_DATES'"];
$queries = [];
foreach (require __DIR__ . '/mariadb_values.inc' as $type => $values) {
    $table = 't' . count($queries);
    $setup[] = "CREATE TABLE $table (id SERIAL, value $type)";
    $setup[] = "INSERT INTO $table (value) VALUES (NULL), (" . implode('), (', $values) . ')';
    $queries[$type] = "SELECT value FROM $table ORDER BY id";
}
$queries['expressions'] = "SELECT NULL a, 1 = 1 b, 7 / 2 c, SUM(id) d, TIMEDIFF('2024-01-01 0:0', '2024-01-03 1:2') e,
    SEC_TO_TIME(1.5e0) f, FROM_UNIXTIME(86400.25e0) g, DATE('2024-03-31') + INTERVAL 150 MINUTE h, ~0 i,
    FROM_UNIXTIME(86400e0) j FROM t0";
$server->askPdo($setup);

// PDO pads these numbers with zeros, and so gives them as text.
$expected = $server->askPdo($queries);
foreach (['YEAR', 'INT(5) ZEROFILL'] as $type) {
    array_walk_recursive($expected[$type], fn (&$value) => $value = $value === null ? null : (int) $value);
}

$ways = [
    ['plain_rows', ''],
    ['prepared_rows', 'useServerPrepStmts=true'],
    ['prepared_rows', 'useServerPrepStmts=true&tinyInt1isBit=false&yearIsDateType=false'],
];
foreach (ZONES as $zone) {
    set_java_zone($zone);
    $cells = [];
    foreach ($ways as [$read, $options]) {
        $connection = $server->connect($options);
        $actual = array_map(fn ($query) => $read($connection, $query), $queries);
        $cells[] = compare_results("$zone, $read $options", $expected, $actual);
        $connection->close();

        $pdo = $server->pdo([], $options);
        $actual = array_map(fn ($query) => $pdo->query($query)->fetchAll(PDO::FETCH_ASSOC), $queries);
        $cells[] = compare_results("$zone, the jdbc driver $options", $expected, $actual);
    }
    show($zone, $cells);
}
?>
--EXPECT--
"UTC" [205,205,205,205,205,205]
"Europe/Berlin" [205,205,205,205,205,205]
"America/Sao_Paulo" [205,205,205,205,205,205]
"Australia/Lord_Howe" [205,205,205,205,205,205]
"Pacific/Apia" [205,205,205,205,205,205]
