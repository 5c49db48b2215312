--TEST--
snappy compresses text, numbers, direct buffers and streams
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('snappy');
?>
--EXPECT--
size: true 96
text: "a bridge over a river, a bridge over a road, a bridge over a railway, and a bridge over a bridge"
numbers: [3,-1,4]
direct buffers: 96 true
stream: "a bridge over a river, a bridge over a road, a bridge over a railway, and a bridge over a bridge"
valid: true false
damaged: "java.io.IOException" "FAILED_TO_UNCOMPRESS(5)"
same on the JVM
