--TEST--
Native code, bytecode and closures call one another, and an exception's trace shows the way
--FILE--
<?php
require __DIR__ . '/half.inc';

$relay = half('Relay');
show($relay->addOneThrough(fn ($value) => $relay->addOneThrough(fn ($inner) => 10 * $inner, $value), 4));
show_thrown(fn () => $relay->addOneThrough(fn () => throw new DomainException('from PHP'), 0));
foreach (thrown(fn () => $relay->fail())->throwable->getStackTrace() as $frame) {
    echo $frame, "\n";
}
show(thrown(fn () => $relay->recurse(0))->javaClass);
(new Fiber(fn () => show(thrown(fn () => $relay->recurse(0))->javaClass)))->start();

[$from, $to] = [fopen('data:,some bytes', 'r'), fopen('php://memory', 'w+')];
$counts = $relay->copy($from, $to);
show(stream_get_contents($to, offset: 0), $counts, $counts['bytes'], count($counts), (string) $counts);

jnibridge_register_natives('half.Relay', ['addOneThrough' => fn () => -1]);
show($relay->addOneThrough(null, 0));
?>
--EXPECTF--
42
DomainException: from PHP
half.Relay.lambda$fail$%d(Relay.java:%d)
half.Relay.apply(Native Method)
half.Relay.fail(Relay.java:%d)
"java.lang.StackOverflowError"
"java.lang.StackOverflowError"
"some bytes" {"bytes":10,"left":-1} 10 2 "{bytes=10, left=-1}"
-1
