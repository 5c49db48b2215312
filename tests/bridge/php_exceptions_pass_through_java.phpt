--TEST--
A PHP exception is a RuntimeException to Java, and comes out as itself
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$callers = java('bridge.Callers');
$original = new DomainException("bad \xff", 5, new LogicException('inner'));
$throw = fn () => throw $original;
show($callers->failureOf($throw));
show(thrown(fn () => $callers->call($throw)) === $original, thrown(fn () => $callers->wrap($throw))->getPrevious() === $original);
$io = java('java.io.IOException')->new('disk');
show($callers->failureOf(fn () => throw new JniBridge\JavaException($io)));
show(thrown(fn () => $callers->call(fn () => throw new JniBridge\JavaException($io)))->throwable == $io);
show_thrown(fn () => $callers->supply(fn () => 'text'));
show_thrown(fn () => $callers->supply(fn () => 1 << 40));

$relay = relay();
jnibridge_register_natives($relay, ['step' => $throw]);
show(thrown(fn () => $relay->call(1)) === $original, $relay->callAndClear(3));
jnibridge_register_natives($relay, ['step' => fn () => throw new JniBridge\JavaException(
    jnibridge_class('java.io.IOException')->new('hosted')
)]);
$error = thrown(fn () => $relay->call(1));
show($error->javaClass, $error->getMessage(), $error->is('java.lang.Exception'));
--EXPECT--
"java.lang.RuntimeException: DomainException: bad � < java.lang.RuntimeException: LogicException: inner"
true true
"java.io.IOException: disk"
true
TypeError: The result of java.util.function.IntSupplier.getAsInt() must be of type int, string given
ValueError: The result of java.util.function.IntSupplier.getAsInt() is out of range for int: 1099511627776
native code cleans up
true 3
native code cleans up
"java.io.IOException" "hosted" true
