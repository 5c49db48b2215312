--TEST--
When the JVM is killed, calls in progress and its objects are errors, and the next use starts another
--EXTENSIONS--
pcntl
posix
--INI--
jnibridge.jvm=shared
--FILE--
<?php
require __DIR__ . '/shared.inc';

use Java\java\lang\Object_;
use Java\java\util\concurrent\TimeUnit;

function kill_jvm(): void
{
    kill(jvm_pid());
    usleep(20_000);
}

common();

class Named extends Object_
{
    public function toString(): string
    {
        return 'named';
    }
}

$peer = new Peer('show_thrown(fn () => common()->sleep()); show(common()->COUNTER->get());');
common()->awaitArrival();
$list = java('java.util.ArrayList')->new([new Named()]);
$array = java('int[]')->new(3);
$unit = TimeUnit::SECONDS;
kill_jvm();
echo $peer->finish();

show_thrown(fn () => $list->size());
show_thrown(fn () => $array[0]);
show_thrown(fn () => count($array));
show_thrown(fn () => json_encode($list));
show_thrown(fn () => java('java.util.ArrayList')->new($list));
show([$unit->toMillis(2), $unit === TimeUnit::valueOf('SECONDS'), (string) java('java.util.List')->of(new Named())]);

show_thrown(fn () => common()->runLocked(kill_jvm(...)));
show(java('java.util.Optional')->of(1)->map(fn (int $one) => $one + 1)->get());
show([count(jnibridge_jvm_list()), jvm_files()]);

// It dies while it is being asked to collect.
$holder = java('java.util.TreeSet')->new(fn ($left, $right) => 0);
$pid = jvm_pid();
posix_kill($pid, SIGSTOP);
$killer = new Peer("usleep(300_000); kill($pid);");
show_thrown(gc_collect_cycles(...));
echo $killer->finish();
?>
--EXPECTF--
JniBridge\JniError: The shared JVM has gone in the middle of a call; its log is %s.log
0
JniBridge\JniError: This object is lost: its shared JVM has gone, or it was made before pcntl_fork()
JniBridge\JniError: This object is lost: %s
JniBridge\JniError: This object is lost: %s
JniBridge\JniError: This object is lost: %s
JniBridge\JniError: This object is lost: %s
[2000,true,"[named]"]
JniBridge\JniError: The shared JVM has gone%S
2
[1,["log","socket"]]
nothing thrown
