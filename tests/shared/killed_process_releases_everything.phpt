--TEST--
A process that is killed anywhere has its monitors and references released, and its closing calls made
--EXTENSIONS--
pcntl
posix
--INI--
jnibridge.jvm=shared
--FILE--
<?php
require __DIR__ . '/shared.inc';

$places = [
    'between calls' => 'common()->arrive(); pause();',
    'in a call' => 'common()->sleepLocked();',
    'in a call that ignores interrupts' => 'common()->spinLocked();',
    'in a callback' => 'common()->runLocked(function () { common()->arrive(); pause(); });',
    'in a call in a callback' => 'common()->runLocked(fn () => common()->sleep());',
    'in a Fiber' => '(new Fiber(fn () => common()->runLocked(fn () => common()->sleep())))->start();',
];
$places["on Java's thread"] = PHP_ZTS
    ? $places['in a callback']
    : 'common()->runOnAnotherThread(function () { common()->arrive(); pause(); });';

$jvm = jvm_pid();
$properties = java('java.lang.System')->getProperties();
foreach ($places as $place => $code) {
    $peer = new Peer(<<<PHP
        \$resource = common()->resource();
        jnibridge_auto_close(\$resource, \$resource, 'close');
        \$held = java('java.lang.Object')->new();
        java('java.lang.System')->getProperties()->put('held', java('java.lang.ref.WeakReference')->new(\$held));
        $code
        PHP);
    common()->awaitArrival();
    $peer->kill();

    $isClosed = common()->awaitArrival();
    common()->runLocked(fn () => null);
    $isReleased = eventually(function () use ($properties) {
        java('java.lang.System')->gc();
        return $properties->get('held')->get() === null;
    });
    echo "$place: ", json_encode([$isClosed, $isReleased]), "\n";
}
show([jvm_pid() === $jvm, eventually(fn () => jnibridge_jvm_list()[0]['requests'] === 1)]);
?>
--EXPECT--
between calls: [true,true]
in a call: [true,true]
in a call that ignores interrupts: [true,true]
in a callback: [true,true]
in a call in a callback: [true,true]
in a Fiber: [true,true]
on Java's thread: [true,true]
[true,true]
