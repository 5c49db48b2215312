--TEST--
A collection does not wait for the end of another request's compiled loop
--EXTENSIONS--
pcntl
posix
--INI--
jnibridge.jvm=shared
--FILE--
<?php
require __DIR__ . '/shared.inc';

$peer = new Peer('common()->count();');
common()->awaitArrival();
usleep(300_000);
java('java.lang.System')->gc();
usleep(100_000);
show(jnibridge_jvm_list()[0]['requests']);
$peer->kill();
show(eventually(fn () => jnibridge_jvm_list()[0]['requests'] === 1));
?>
--EXPECT--
2
true
