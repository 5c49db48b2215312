--TEST--
SSW aligns reads, with and without a gap
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('ssw');
?>
--EXPECT--
exact: 32 6 21 "16M"
gapped: 44 4 29 "11M2D13M"
as text: "score1=44 score2=20, ref=4,29 read=0,23 refend2=13, cigar=11M2D13M"
gap too dear: "java.lang.IllegalArgumentException" "Gap open and extension penalties must fit into unsigned 8-bit integer"
same on the JVM
