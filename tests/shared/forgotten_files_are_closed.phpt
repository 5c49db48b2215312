--TEST--
Files that requests have not closed are given back before the JVM has no descriptor left
--EXTENSIONS--
pcntl
posix
--INI--
jnibridge.jvm=shared
--FILE--
<?php
require __DIR__ . '/shared.inc';

echo request('posix_setrlimit(POSIX_RLIMIT_NOFILE, 1024, 1024); common();');
common();
for ($count = 0; $count < 10_000; $count++) {
    java('java.io.FileInputStream')->new(__FILE__);
}
show([$count, preg_match('/^Max open files +1024 /m', file_get_contents('/proc/' . jvm_pid() . '/limits'))]);
?>
--EXPECT--
[10000,1]
