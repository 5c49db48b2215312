--TEST--
SQLite serves JDBC, and tells a listener of changes
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('sqlite');
?>
--EXPECT--
changed: "INSERT" "bridge" 1
changed: "INSERT" "bridge" 2
batch: [1,1]
columns: 3 "span"
row: "Rialto" 28.8 1591
row: "Øresund" 490 2000
duplicate: "org.sqlite.SQLiteException" "SQLITE_CONSTRAINT_UNIQUE"
same on the JVM
