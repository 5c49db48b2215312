--TEST--
A callback's warnings are reported though the script waits under @
--SKIPIF--
<?php require __DIR__ . '/skip_if_thread_safe.inc';
--FILE--
<?php

require __DIR__ . '/threads.inc';

set_error_handler(fn (int $level) => show((bool) (error_reporting() & $level)));
$pool = pool();
@$pool->submit(fn () => trigger_error('a warning', E_USER_WARNING))->get();
--EXPECT--
true
