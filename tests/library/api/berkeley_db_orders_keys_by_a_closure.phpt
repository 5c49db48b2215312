--TEST--
Berkeley DB stores, orders its keys by a closure, and walks a cursor
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('berkeley_db');
?>
--EXPECT--
again: "OperationStatus.KEYEXIST"
missing: "OperationStatus.NOTFOUND"
shortest name first: "Po" "652"
shortest name first: "Rhine" "1233"
shortest name first: "Danube" "2850"
keys: 3
binding: "80000102"
no such file: "java.io.FileNotFoundException" "No such file or directory"
same on the JVM
