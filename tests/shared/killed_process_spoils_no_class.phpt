--TEST--
A class whose initialiser is under way when its process is killed serves the others
--EXTENSIONS--
pcntl
posix
--INI--
jnibridge.jvm=shared
--FILE--
<?php
require __DIR__ . '/shared.inc';

$peer = new Peer('common(); java("shared.Common\$Slow")->ANSWER;');
common()->awaitArrival();
$peer->kill();
show(java('shared.Common$Slow')->ANSWER);
?>
--EXPECT--
42
