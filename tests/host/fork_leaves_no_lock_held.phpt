--TEST--
The child of a fork can use the host, whatever the parent's native threads were doing
--EXTENSIONS--
pcntl
posix
--FILE--
<?php
require __DIR__ . '/host.inc';

$threads = scenarios('Threads');
$threads->run('start_holding', null);
for ($i = 0; $i < 10; $i++) {
    if (($child = pcntl_fork()) === 0) {
        echo $threads->run('locking', null);
        posix_kill(getmypid(), SIGKILL);
    }
    pcntl_waitpid($child, $status);
}
$threads->total = 1;
$threads->run('join_holder', null);
?>
--EXPECT--
1111111111
