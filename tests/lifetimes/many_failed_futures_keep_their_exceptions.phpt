--TEST--
Each of many failed futures gives back its own exception
--INI--
memory_limit=512M
--FILE--
<?php

require __DIR__ . '/../bridge/bridge.inc';

$futures = [];
for ($code = 0; $code < 30000; $code++) {
    $futures[$code] = java('java.util.concurrent.FutureTask')->new(fn () => throw new DomainException('', $code));
    $futures[$code]->run();
}
$codes = array_map(fn ($future) => thrown($future->get(...))->getPrevious()->getCode(), $futures);
show($codes === array_keys($futures));
--EXPECT--
true
