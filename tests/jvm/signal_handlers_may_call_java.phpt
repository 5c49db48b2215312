--TEST--
Java may fault on null inside a signal handler, although pcntl blocks every signal there
--EXTENSIONS--
pcntl
posix
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$fault = 'show_java_thrown(fn () => java("java.lang.String")->{"valueOf([C)Ljava/lang/String;"}(null));';
$signal = "pcntl_signal(SIGUSR1, function () { $fault }); posix_kill(getmypid(), SIGUSR1);";
$scripts = [
    "$fault pcntl_async_signals(true); $signal",
    "$fault $signal pcntl_signal_dispatch();",
    "declare(ticks=1); $fault $signal",
    "$signal pcntl_signal_dispatch();",
    "$fault pcntl_sigprocmask(SIG_BLOCK, range(1, 31)); $fault",
];
foreach ($scripts as $script) {
    show_php($script, [], [], ['pcntl', 'posix']);
    echo "--\n";
}
?>
--EXPECT--
java.lang.NullPointerException
java.lang.NullPointerException
--
java.lang.NullPointerException
java.lang.NullPointerException
--
java.lang.NullPointerException
java.lang.NullPointerException
--
java.lang.NullPointerException
--
java.lang.NullPointerException
java.lang.NullPointerException
--
