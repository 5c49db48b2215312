--TEST--
A native backtrace from within the JVM crosses the stack switch, into the Fiber that called
--SKIPIF--
<?php require __DIR__ . '/../support/helpers.inc'; skip_if_jvm_is_shared(); ?>
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$options = var_export(['-agentpath:' . fixture_library('backtrace_agent')], true);
$result = run_php("(new Fiber(fn () => jnibridge_jvm_start([], $options)))->start();");

// The Fiber's function is run by zend_call_function(), which is nowhere on the thread's own stack.
$landmarks = ['JNI_CreateJavaVM', 'zend_call_function'];
show([$result['status'], array_values(array_intersect(explode("\n", $result['errors']), $landmarks))]);
?>
--EXPECT--
[0,["JNI_CreateJavaVM","zend_call_function"]]
