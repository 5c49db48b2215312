--TEST--
A blocking queue passes values from a library's thread, and that thread's error ends the wait
--FILE--
<?php
require __DIR__ . '/half.inc';

$relay = half('Relay');
show($relay->sumFromQueue(100));
$relay->joinThread();

$code = 'require ' . var_export(__DIR__ . '/half.inc', true) . ";
    show_cause(fn () => half('Relay')->waitForFailingThread());
    half('Relay')->joinThread();";
echo run_php($code, ['error_log' => temporary_folder() . '/log'])['output'];
?>
--EXPECTF--
5050
%AJniBridge\LinkError: The host lacks java.io.File.exists()Z, which half.Relay.lambda$%s needs%A
