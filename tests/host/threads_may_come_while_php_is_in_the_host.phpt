--TEST--
A native thread may use the host while PHP's thread is busy in it, or waits in it
--FILE--
<?php
require __DIR__ . '/host.inc';

var_dump(scenarios('Threads')->run('visiting', null));
?>
--EXPECT--
int(200)
