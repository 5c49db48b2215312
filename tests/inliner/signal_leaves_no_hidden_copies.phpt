--TEST--
A signal that ends the process while it writes leaves every file as it was, and nothing hidden
--EXTENSIONS--
zlib
posix
pcntl
--FILE--
<?php
require __DIR__ . '/files.inc';

/** The child signals itself once it has staged the first jar. */
function show_signalled(string $signal, string $preparation = '', string $afterwards = ''): void
{
    enter_sample_inputs();
    $before = snapshot('content');
    $result = run_php("
        $preparation
        \$sent = false;
        \$progress = function () use (&\$sent) {
            \$sent = \$sent || (glob(getcwd() . '/.jnibridge-*') && posix_kill(getmypid(), $signal));
        };
        \$files = ['a.jar' => 'a.jar', 'classes' => 'classes', 'b.jar' => 'new/b.jar'];
        jnibridge_inline_accessors(\$files, progress: \$progress);
        echo \$sent ? 'went on, ' : 'not signalled, ';
        $afterwards", extensions: ['posix', 'pcntl']);
    $changes = differences($before, snapshot('content'));
    echo "$signal: {$result['output']}status {$result['status']}, ", $changes ? 'written' : 'unchanged';
    echo preg_grep('/jnibridge/', $changes) ? ", WITH HIDDEN FILES\n" : "\n";
}

// A test run in the background inherits some signals as ignored.
foreach (['SIGINT', 'SIGTERM', 'SIGHUP'] as $signal) {
    pcntl_signal(constant($signal), SIG_DFL);
    show_signalled($signal);
}
echo "-- what the script has asked for holds\n";
show_signalled('SIGHUP', 'pcntl_signal(SIGHUP, SIG_IGN);');
show_signalled('SIGINT', 'pcntl_async_signals(true); pcntl_signal(SIGINT, fn () => print "handled, ");');
show_signalled('SIGTERM', 'pcntl_async_signals(true); pcntl_signal(SIGTERM, fn () => exit(7));');
echo "-- afterwards a signal acts at once\n";
show_signalled('0', '', 'posix_kill(getmypid(), SIGTERM); echo "STILL HERE";');
?>
--EXPECT--
SIGINT: status 2, unchanged
SIGTERM: status 15, unchanged
SIGHUP: status 1, unchanged
-- what the script has asked for holds
SIGHUP: went on, status 0, written
SIGINT: handled, went on, status 0, written
SIGTERM: status 7, unchanged
-- afterwards a signal acts at once
0: went on, status 15, written
