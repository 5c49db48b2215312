--TEST--
zstd compresses in one call, with a dictionary and as a stream
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('zstd');
?>
--EXPECT--
frame: "28b52ffd" 96
text: "a bridge over a river, a bridge over a road, a bridge over a railway, and a bridge over a bridge"
with a dictionary: true true
stream: "a bridge over a river, a bridge over a road, a bridge over a railway, and a bridge over a bridge"
damaged: "com.github.luben.zstd.ZstdException" "Unknown frame descriptor" 10
same on the JVM
