--TEST--
A script that ignores SIGCHLD still learns of a bad option, and can go on to a good one
--EXTENSIONS--
pcntl
--FILE--
<?php
require __DIR__ . '/jvm.inc';

pcntl_signal(SIGCHLD, SIG_IGN);
show(get_debug_type(thrown(fn () => jnibridge_jvm_start([], ['-Xmx1k']))));
jnibridge_jvm_start([], ['-Xms32m']);
show(java('java.lang.Math')->max(1, 2));
?>
--EXPECT--
"ValueError"
2
