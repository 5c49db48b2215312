--TEST--
An object is freed when nothing refers to it, and a cycle when the collector runs
--FILE--
<?php
require __DIR__ . '/host.inc';

$memory = scenarios('Memory');
$collect = jnibridge_class('java.lang.System')->gc(...);
$report = fn (string $step) => print("$step: " . ($memory->run('is_freed', null) ? 'freed' : 'alive') . "\n");

$memory->run('watch', $object = jnibridge_alloc($memory));
$report('held by PHP');
$memory->run('keep', $object);
unset($object);
$report('held by a global reference');
$memory->run('keep', null);
$report('dropped');

$memory->run('watch', $cycle = $memory->run('cycle', 10));
$holder = jnibridge_alloc($memory);
$holder->link = $cycle;
unset($cycle);
$collect();
$report('a cycle that a field holds');
var_dump(count($holder->link->link[1]));
unset($holder);
for ($i = 0; $i < 20; $i++) {
    $memory->run('cycle', 1 << 20);
}
$report('a dropped cycle, after more allocation');

$memory->run('watch', $ring = $memory->run('chain', 300000));
$collect();
$report('a long ring');
unset($ring);
$collect();
$report('a long ring, dropped');
?>
--EXPECT--
held by PHP: alive
held by a global reference: alive
dropped: freed
a cycle that a field holds: alive
int(10)
a dropped cycle, after more allocation: freed
a long ring: alive
a long ring, dropped: freed
