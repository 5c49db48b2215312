--TEST--
System.out goes through output buffers, in order and as UTF-8
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$out = java('java.lang.System')->out;
ob_start();
echo 'a';
$out->print('é');
echo 'b';
$out->write(0x21);
$out->printf('%d%n', 42);
show(ob_get_clean());

$long = str_repeat('0123456789', 5000);
ob_start();
$out->write(jnibridge_cast($long, 'byte[]'), 1, 40_000);
show(ob_get_clean() === substr($long, 1, 40_000));

fixture('Work')->printOnAnotherThread('from another thread');
print_shared_log_at_exit('/another thread/');
?>
--EXPECT--
"aéb!42\n"
true
from another thread
