--TEST--
A JDBC driver may be added after DriverManager has started
--FILE--
<?php
require __DIR__ . '/jvm.inc';

show_java_thrown(fn () => java('java.sql.DriverManager')->getConnection('jdbc:h2:mem:x'));
jnibridge_jvm_start([debian_jar('h2')]);
$connection = java('java.sql.DriverManager')->getConnection('jdbc:h2:mem:x');
$rows = $connection->createStatement()->executeQuery('select sum(x) from system_range(1, 100)');
$rows->next();
show($rows->getLong(1));
?>
--EXPECT--
java.sql.SQLException
5050
