--TEST--
A tree that passes memory_limit is PHP's usual fatal error, and shutdown functions run
--SKIPIF--
<?php if (getenv('SKIP_ASAN')) die('skip not under the sanitizers'); ?>
--INI--
memory_limit=16M
--FILE--
<?php
register_shutdown_function(fn () => print(jnibridge_parse('<?php ok();')->find('AST_NAME')[0]->text));
jnibridge_parse('<?php ' . str_repeat('$a;', 1000000));
?>
--EXPECTF--
Fatal error: Allowed memory size of 16777216 bytes exhausted%s
ok
