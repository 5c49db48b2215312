--TEST--
The first misuse wins, survives ExceptionClear and stops callbacks; functions return their failure values
--FILE--
<?php
require __DIR__ . '/host.inc';

$misuse = scenarios('Misuse');
jnibridge_register_natives($misuse, ['callback' => fn ($class, int $number) => print("callback $number\n")]);
show_failures($misuse, ['clear_and_go_on', 'failure_values']);
var_dump($misuse->total, $misuse->run('call_back', 3));
?>
--EXPECT--
callback 1
clear_and_go_on: GetArrayLength: the array is null
failure_values: GetByteArrayElements: the array is null
callback 3
int(4)
int(1)
