--TEST--
A monitor belongs to one thread, can be waited on, and is released when its thread leaves
--FILE--
<?php
require __DIR__ . '/host.inc';

$threads = scenarios('Threads');
$start = hrtime(true);
$object = jnibridge_alloc($threads);
show_thrown(fn () => $object->wait(1));
jnibridge_declare('class Sleeper { synchronized void sleep() {} }');
jnibridge_register_natives('Sleeper', ['sleep' => fn ($self) => $self->wait(20)]);
jnibridge_alloc('Sleeper')->sleep();
var_dump(hrtime(true) - $start >= 20_000_000);
foreach (['detaching_unlocks', 'exiting_unlocks', 'meeting', 'unlocking_anothers_monitor'] as $scenario) {
    echo $scenario, ': ', $threads->run($scenario, null), "\n";
}
?>
--EXPECT--
Jni\java\lang\IllegalMonitorStateException: current thread is not owner
bool(true)
detaching_unlocks: 1
exiting_unlocks: 1
meeting: 2
unlocking_anothers_monitor: java.lang.IllegalMonitorStateException: current thread is not owner
