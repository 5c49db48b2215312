--TEST--
Requests at the same time keep their own output and streams, and a callback runs in the process that made it
--EXTENSIONS--
pcntl
posix
--INI--
jnibridge.jvm=shared
--FILE--
<?php
require __DIR__ . '/shared.inc';

$peers = array_map(fn (string $letter) => new Peer("
    \$out = java('java.lang.System')->out;
    for (\$i = 0; \$i < 2000; \$i++) {
        \$out->print(java('java.util.Optional')->of(1)->map(fn () => '$letter')->get());
    }"), ['a', 'b', 'c', 'd']);
show(array_map(fn (Peer $peer) => count_chars($peer->finish(), 1), $peers));

$peer = new Peer(<<<'PHP'
    $system = java('java.lang.System');
    $captured = java('java.io.ByteArrayOutputStream')->new();
    $system->setOut(java('java.io.PrintStream')->new($captured));
    $supplier = jnibridge_jvm_implement('java.util.function.Supplier', ['get' => fn () => getmypid()]);
    $system->getProperties()->put('supplier', $supplier);
    $turns = java('java.util.concurrent.Semaphore')->new(0);
    $system->getProperties()->put('turns', $turns);
    show(getmypid());
    $turns->acquire();
    $system->out->print('its own');
    show((string) $captured);
    PHP);
$pid = (int) $peer->line();
$system = java('java.lang.System');
$system->out->println('not captured');
$supplier = $system->getProperties()->get('supplier');
show(PHP_ZTS ? thrown(fn () => $supplier->get()) !== null : $supplier->get() === $pid);
$system->getProperties()->get('turns')->release();
echo $peer->finish();
eventually(fn () => jnibridge_jvm_list()[0]['clients'] === 1);
show_thrown(fn () => $supplier->get());
?>
--EXPECT--
[{"97":2000},{"98":2000},{"99":2000},{"100":2000}]
not captured
true
"its own"
Java\java\lang\IllegalStateException: The PHP request that made this callback has ended
