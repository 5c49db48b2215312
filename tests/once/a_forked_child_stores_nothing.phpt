--TEST--
A child that is forked inside jnibridge_jvm_once() gets an error and ends cleanly, while its parent stores the object
--EXTENSIONS--
pcntl
--FILE--
<?php

require __DIR__ . '/../bridge/bridge.inc';

show_thrown(fn () => show(jnibridge_jvm_once('key', function () {
    $list = new Java\java\util\ArrayList([1]);
    if (pcntl_fork() > 0) {
        pcntl_wait($status);
        echo "status $status\n";
    }
    return $list;
})));
?>
--EXPECTF--
JniBridge\JniError: %s pcntl_fork()%S
status 0
[1]
nothing thrown
