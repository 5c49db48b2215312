--TEST--
A signal that the script blocks reaches no other thread
--FILE--
<?php

require __DIR__ . '/threads.inc';

$block = '
    pcntl_sigprocmask(SIG_BLOCK, [SIGTERM, SIGRTMIN]);
    posix_kill(getmypid(), SIGTERM);
    posix_kill(getmypid(), SIGRTMIN);
    usleep(100000);
    echo "finished";';
show_script("java('java.lang.Math'); $block");
show_script("pool(4)->prestartAllCoreThreads(); $block");
show_script("java('java.lang.Math'); $block pcntl_sigprocmask(SIG_UNBLOCK, [SIGTERM]); sleep(5); echo ' too late';");
--EXPECT--
0 "finished"
0 "finished"
15 "finished"
