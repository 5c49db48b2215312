--TEST--
MariaDB's dates are right even from a driver that refuses to give their bytes, as its version 3 does
--FILE--
<?php

require __DIR__ . '/jdbc.inc';

$server = JniBridge\Tests\Jdbc\Server::mariaDb();
$query = "SELECT CAST('2024-03-31 02:30:00.001' AS DATETIME(3)) gap, TIMESTAMP '1582-10-10 12:00:00' julian,
    CAST('0000-00-00' AS DATETIME) zero, CAST(NULL AS DATETIME) nothing, DATE '2024-02-29' day, TIME '30:15:00' span";

set_java_zone('Europe/Berlin');
$rows = jnibridge_to_php(wrapped_result($server->connect(), $query, 'getBytes'));
show($rows, [$rows] === $server->askPdo([$query]));
?>
--EXPECT--
[{"gap":"2024-03-31 02:30:00.001","julian":"1582-10-10 12:00:00","zero":"0000-00-00 00:00:00","nothing":null,"day":"2024-02-29","span":"30:15:00"}] true
