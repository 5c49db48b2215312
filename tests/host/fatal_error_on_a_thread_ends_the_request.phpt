--TEST--
FatalError on a native thread ends that thread, and then the request
--FILE--
<?php
require __DIR__ . '/host.inc';

$run = run_php('require ' . var_export(__DIR__ . '/host.inc', true) . '; scenarios("Threads")->run("fatal", null);');
echo $run['status'], preg_replace('~ in /\S+ on line \d+~', '', $run['output']);
?>
--EXPECT--
255
Fatal error: JNI FatalError: a worker gave up, on a thread of host_threads
