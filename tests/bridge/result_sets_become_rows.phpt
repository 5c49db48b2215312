--TEST--
A ResultSet's rows are keyed by label, with cells as PDO gives them
--FILE--
<?php

require __DIR__ . '/bridge.inc';

jnibridge_jvm_start([debian_jar('h2')]);
java('java.util.TimeZone')->setDefault(java('java.util.TimeZone')->getTimeZone('Europe/Berlin'));
$statement = java('java.sql.DriverManager')->getConnection('jdbc:h2:mem:rows')->createStatement();
$rows = fn (string $query) => jnibridge_to_php($statement->executeQuery($query));
show($rows("select 1 a, 1e10::decimal(20, 2) b, 0.1::real c, null d, true e, 'é' f, 2 a, 3 \"7\""));
show($rows("select date '2024-02-29' a, time '10:11:00' b, timestamp '2024-03-31 02:30:00.25' c"));
show($rows("select timestamp with time zone '2024-01-01 10:00:05+00' a, 'text'::clob b, x'4142'::blob c, array[1.50] d"));
show($rows('select 1 where false'));
$many = $rows("select x, 'row ' || x as name from system_range(1, 20000)");
show(count($many), $many[19999]);
--EXPECT--
[{"A:1":1,"B":"10000000000.00","C":0.1,"D":null,"E":true,"F":"é","A":2,"7":3}]
[{"A":"2024-02-29","B":"10:11:00","C":"2024-03-31 02:30:00.25"}]
[{"A":"2024-01-01 10:00:05+00:00","B":"text","C":"AB","D":["1.50"]}]
[]
20000 {"X":20000,"NAME":"row 20000"}
