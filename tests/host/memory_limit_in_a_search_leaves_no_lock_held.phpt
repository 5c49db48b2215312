--TEST--
The host can still be used after memory_limit was reached in the search for a library
--SKIPIF--
<?php if (getenv('SKIP_ASAN')) die('skip not under the sanitizers'); ?>
--INI--
memory_limit=16M
--FILE--
<?php
require __DIR__ . '/host.inc';

// The lock is taken only in a process that has had a second thread.
$threads = scenarios('Threads');
$threads->run('attaching', null);
register_shutdown_function(fn () => print $threads->run('locking', null));
ini_set('jnibridge.library_path', str_repeat('x', 10 << 20));
jnibridge_load_library('missing');
?>
--EXPECTF--
Fatal error: Allowed memory size of 16777216 bytes exhausted%a
1
