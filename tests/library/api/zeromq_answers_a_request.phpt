--TEST--
ZeroMQ polls for a request, and answers in several parts
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('zeromq');
?>
--EXPECT--
ready: 1 true
request: "tea" true "two cups" false
reply: 2 "coming" "with milk"
out of turn: "org.zeromq.ZMQException" true
same on the JVM
