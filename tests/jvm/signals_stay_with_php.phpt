--TEST--
Signals keep their PHP handlers and their defaults, and no JVM thread takes them
--EXTENSIONS--
pcntl
posix
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$signals = [SIGINT, SIGTERM, SIGQUIT, SIGHUP, SIGUSR1, SIGUSR2];
foreach ($signals as $signal) {
    pcntl_signal($signal, function (int $signal) use (&$received) {
        $received[] = $signal;
    });
}
fixture('Work')->startIdleThread();
foreach ($signals as $signal) {
    posix_kill(getmypid(), $signal);
    pcntl_signal_dispatch();
}
show($received === $signals);

$listening = [];
foreach (glob('/proc/self/task/*') as $task) {
    preg_match('/^SigBlk:\s+\w{8}(\w{8})$/m', (string) @file_get_contents("$task/status"), $match);
    $blocked = hexdec($match[1] ?? 'ffffffff');
    if (!($blocked >> (SIGPROF - 1) & $blocked >> (SIGINT - 1) & 1)) {
        $listening[] = (int) basename($task);
    }
}
show($listening === [getmypid()]);
show(fixture('Work')->canEndChild());

show_php('java("java.lang.Math"); posix_kill(getmypid(), SIGTERM); sleep(5); echo "alive";', [], [], ['pcntl', 'posix']);
?>
--EXPECT--
true
true
true
status 15
