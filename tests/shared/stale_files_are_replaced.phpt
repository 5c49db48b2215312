--TEST--
A stale socket, a file in its place, or a folder that a cleaner has removed holds nothing up
--EXTENSIONS--
pcntl
posix
--INI--
jnibridge.jvm=shared
--FILE--
<?php
require __DIR__ . '/shared.inc';

$pid = fn () => (new JniBridge\Tests\Fpm\Process((int) request('echo jvm_pid();')))->id;

kill($first = $pid());
[$socket] = glob(sys_get_temp_dir() . '/jnibridge-*/jvm/*.socket');
show([filetype($socket), jnibridge_jvm_list()]);
$second = $pid();
show([is_running($second), jvm_files()]);

kill($second);
unlink($socket);
file_put_contents($socket, 'no socket');
$third = $pid();
show([is_running($third), filetype($socket)]);

remove_tree(dirname($socket, 2));
$fourth = $pid();
show([is_running($fourth), $fourth !== $third]);

// It removes only files that are its own.
posix_kill($third, SIGTERM);
show([eventually(fn () => !is_running($third)), $pid() === $fourth]);

kill($fourth);
show([jnibridge_jvm_stop(), jvm_files()]);
?>
--EXPECT--
["socket",[]]
[true,["log","socket"]]
[true,"socket"]
[true,true]
[true,true]
[0,[]]
