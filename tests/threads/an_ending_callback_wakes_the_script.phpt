--TEST--
exit(), a fatal error or a JniError in a callback wakes the script, however it waits
--SKIPIF--
<?php require __DIR__ . '/skip_if_thread_safe.inc';
--FILE--
<?php

require __DIR__ . '/threads.inc';

$later = fn (string $ending) => "pool()->execute(function () { pause(30); $ending; });";
show_script($later('exit(3)') . 'latch()->await(); echo "went on";');
show_script($later('exit(4)') . 'java("java.util.concurrent.CompletableFuture")->new()->join(); echo "went on";');
show_script($later('exit(5)') . 'sleep(600); echo "went on";');
show_script($later('eval("class A {} class A {}")') . 'latch()->await(); echo "went on";');
show_script($later('ob_start(); echo "buffered"; eval("class A {} class A {}")') . 'latch()->await();');
show_script($later('exit(6)') . '
    jnibridge_declare("class Sleeper { synchronized native void sleep(); }");
    jnibridge_register_natives("Sleeper", ["sleep" => fn ($self) => $self->wait()]);
    jnibridge_alloc("Sleeper")->sleep();');

$pool = pool(2);
$mayFinish = latch();
$bystander = $pool->submit(fn () => [$mayFinish->await(), 'undisturbed'][1]);
$pool->submit(fn () => [pause(30), java('no.such.Type')]);
show(thrown(fn () => latch()->await())::class);
pause(250);
$mayFinish->countDown();
show($bystander->get());

$nested = fn () => java('java.util.List')->of(1)->forEach(fn () => java('no.such.Type'));
show($pool->submit(fn () => 'caught its own ' . thrown($nested)::class)->get());

jnibridge_register_natives(relay(), ['step' => fn () => exit("from a library's thread\n")]);
relay()->callOnThread(1);
echo "went on\n";
--EXPECT--
3 ""
4 ""
5 ""
255 ""
255 "buffered"
6 ""
"JniBridge\\LinkError"
"undisturbed"
"caught its own JniBridge\\LinkError"
from a library's thread
