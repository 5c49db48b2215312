--TEST--
netty-tcnative begins a TLS handshake in memory
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('tcnative');
?>
--EXPECT--
initialised: true
option is set: true
has the cipher: true
waits for the server: true
record type: 22
no such cipher: "java.lang.Exception"
same on the JVM
