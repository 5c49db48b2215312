--TEST--
Processes that race start one JVM, share its static state, and make a once object once
--EXTENSIONS--
pcntl
posix
--INI--
jnibridge.jvm=shared
--FILE--
<?php
require __DIR__ . '/shared.inc';

$code = <<<'PHP'
    pause();
    $made = jnibridge_jvm_once('list', function () {
        usleep(200_000);
        return java('java.util.Vector')->new([common()->COUNTER->incrementAndGet()]);
    });
    $made->add(0);
    echo jvm_pid();
    PHP;
$settings = ['jnibridge.classpath' => fixture_classes('shared')];
$peers = array_map(fn () => new Peer($code, $settings), range(1, 8));
array_map(fn (Peer $peer) => $peer->resume(), $peers);
$answers = array_map(fn (Peer $peer) => $peer->finish(), $peers);

show(array_unique($answers) === [(string) jvm_pid()]);
show([count(jnibridge_jvm_list()), jvm_files(), jnibridge_jvm_info()['mode'], jvm_pid() !== getmypid()]);
show(jnibridge_jvm_once('list', fn () => throw new LogicException()));
?>
--EXPECT--
true
[1,["log","socket"],"shared",true]
[1,0,0,0,0,0,0,0,0]
