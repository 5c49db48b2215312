--TEST--
A native thread may use the host after PHP's thread has had it alone for long, while that one is busy or waits
--FILE--
<?php
require __DIR__ . '/host.inc';

var_dump(scenarios('Threads')->run('visiting', null));
?>
--EXPECT--
int(200)
