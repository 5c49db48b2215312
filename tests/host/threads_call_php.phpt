--TEST--
Native threads call PHP, which can call the host in its turn
--SKIPIF--
<?php if (PHP_ZTS) die('skip only on builds without ZTS'); ?>
--FILE--
<?php
require __DIR__ . '/host.inc';

$threads = scenarios('Threads');
$memory = scenarios('Memory');
$calls = 0;
jnibridge_register_natives($threads, ['callback' => function ($class, int $number) use (&$calls, $memory) {
    $calls++;
    return (int) $memory->name((string) $number);
}]);
var_dump($threads->run('calling_php', 200), $calls);
?>
--EXPECT--
int(99500)
int(1000)
