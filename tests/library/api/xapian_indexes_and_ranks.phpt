--TEST--
Xapian indexes text, parses a query and ranks the matches
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('xapian');
?>
--EXPECT--
indexed: 3 2
query: "Query((Zcross@1 AND Zbridg@2))"
match: 0 "Bridges cross rivers" 100
match: 1 "Crossing the old bridge by night" 83
from a list: "Query((flood OR night))"
no such document: "java.lang.RuntimeException" "DocNotFoundError: Document 99 not found"
same on the JVM
