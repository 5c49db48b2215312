--TEST--
The example queries H2 through JDBC
--FILE--
<?php
require __DIR__ . '/jvm.inc';

show_example('database');
?>
--EXPECT--
3 rows inserted
{"product":"Café","sales":2,"total":"5.10","since":"2024-03-01"}
{"product":"Tea","sales":1,"total":"1.75","since":"2024-03-01"}
Refused, with SQLSTATE 23505
