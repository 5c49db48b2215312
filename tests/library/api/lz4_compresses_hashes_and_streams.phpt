--TEST--
lz4 compresses, hashes and streams through its factories
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('lz4');
?>
--EXPECT--
factory: "LZ4Factory:JNI"
fast: true true
high: true true
hashes: 1119370097 1119370097
stream: "a bridge over a river, a bridge over a road, a bridge over a railway, and a bridge over a bridge"
damaged: "net.jpountz.lz4.LZ4Exception"
negative length: "java.lang.IllegalArgumentException" "length must be >= 0, got -1"
same on the JVM
