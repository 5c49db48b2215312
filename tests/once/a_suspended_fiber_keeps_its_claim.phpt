--TEST--
A Fiber may suspend inside jnibridge_jvm_once(), and holds its key until it returns or is destroyed
--FILE--
<?php

use Java\java\util\ArrayList;

require __DIR__ . '/../bridge/bridge.inc';

function start_making(string $key): Fiber
{
    $fiber = new Fiber(fn () => jnibridge_jvm_once($key, fn () => new ArrayList([Fiber::suspend()])));
    $fiber->start();
    return $fiber;
}

$own = fn () => new ArrayList(['own']);
[$first, $second] = [start_making('first'), start_making('second')];
show_thrown(fn () => jnibridge_jvm_once('first', $own));

$first->resume('resumed');
show(jnibridge_jvm_once('first', $own), $first->getReturn() === jnibridge_jvm_once('first', $own));

unset($second);
show(jnibridge_jvm_once('second', $own));

show_thrown(fn () => jnibridge_jvm_once('third', fn () => start_making('third')));

$leftSuspended = start_making('fourth');
?>
--EXPECT--
Error: jnibridge_jvm_once() cannot give "first": it is being made in a Fiber that is suspended, and waiting here would keep that from resuming
["resumed"] true
["own"]
Error: jnibridge_jvm_once() cannot give "third": its own $make has asked for it
