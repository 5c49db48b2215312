--TEST--
Csound compiles an orchestra, and performs a score with no sound device
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('csound');
?>
--EXPECT--
compiled: 0
performed: 8000 10 0.75
table: 8 3
a mistake is refused: true
same on the JVM
