--TEST--
A Java thread can read a generator while the script waits
--SKIPIF--
<?php

if (PHP_ZTS) {
    echo 'skip only on builds that are not thread-safe';
}
--FILE--
<?php

require __DIR__ . '/adapted.inc';

$take = java('bridge.Adapted');
lines($take->onThread((function () use ($take) {
    yield 1;
    usleep(1000);
    yield $take->decimal('2.0');
})()));

// Two threads take turns at one generator.
$iterator = $take->iterator(generate('a', 'b', 'c'));
show($iterator->next(), java('java.util.concurrent.CompletableFuture')->supplyAsync($iterator->next(...))->get());
show($iterator->next());
--EXPECT--
[Integer 1, String BigDecimal 2.0]
"a" "b"
"c"
