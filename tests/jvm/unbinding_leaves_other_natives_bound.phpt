--TEST--
Removing PHP's bindings never unbinds, even for a moment, a method that another thread is calling
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$natives = fixture('Natives');
// JDK 24 and later warn of this.
java('java.lang.System')->load(fixture_library('jvm_natives'));
$caller = fixture('NativeCaller')->new();
$caller->start();
for ($rounds = 0; $rounds < 5000 || $caller->calls < 5000; $rounds++) {
    jnibridge_register_natives($natives, ['add' => fn () => 0]);
    jnibridge_unregister_natives($natives);
}
$caller->stopping = true;
$caller->join();
show(['failures' => $caller->failures]);
show_java_thrown(fn () => $natives->add(1, 2));
?>
--EXPECTF--
%A{"failures":0}
java.lang.UnsatisfiedLinkError
