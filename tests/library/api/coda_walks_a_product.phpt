--TEST--
CODA opens a product, and walks it with a cursor
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('coda');
?>
--EXPECT--
product: "coda_format_xml" "coda_record_class"
tides: true [2]
second: "6.25" 3
name: "Dover"
no such field: "nl.stcorp.coda.CodaException" "coda_cursor_goto(): record does not contain a field named 'wind'"
same on the JVM
