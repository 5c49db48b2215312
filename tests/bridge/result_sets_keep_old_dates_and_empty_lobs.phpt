--TEST--
A ResultSet's dates are right outside the Gregorian centuries, and its empty LOBs are empty strings
--FILE--
<?php

require __DIR__ . '/bridge.inc';

jnibridge_jvm_start([debian_jar('h2')]);
$statement = java('java.sql.DriverManager')->getConnection('jdbc:h2:mem:')->createStatement();
show(jnibridge_to_php($statement->executeQuery("select date '1500-03-01' a, date '0001-01-01' b, date '12345-01-01' c")));

// The JDK's row sets have no java.time values, and refuse to read from an empty LOB.
$cached = java('javax.sql.rowset.RowSetProvider')->newFactory()->createCachedRowSet();
$cached->populate($statement->executeQuery("select date '2024-02-29' a, ''::clob b, x''::blob c, 'x'::clob d"));
show(jnibridge_to_php($cached));
--EXPECT--
[{"A":"1500-03-01","B":"0001-01-01","C":"+12345-01-01"}]
[{"A":"2024-02-29","B":"","C":"","D":"x"}]
