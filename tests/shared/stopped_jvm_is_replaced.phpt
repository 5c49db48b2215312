--TEST--
A JVM that is stopped for a moment goes on, and one that stays stopped is killed and replaced
--EXTENSIONS--
pcntl
posix
--INI--
jnibridge.jvm=shared
--FILE--
<?php
require __DIR__ . '/shared.inc';

$first = jvm_pid();
posix_kill($first, SIGSTOP);
$peer = new Peer("usleep(500_000); posix_kill($first, SIGCONT);");
show(jvm_pid() === $first);
$peer->finish();

posix_kill($first, SIGSTOP);
$newcomer = new Peer('show(common()->COUNTER->get());');
show(jnibridge_jvm_list()[0]['state']);
show(thrown(fn () => java('java.lang.Math')->abs(-1))::class);
show([eventually(fn () => !is_running($first)), jvm_pid() !== $first]);
echo $newcomer->finish();
?>
--EXPECT--
true
"silent"
"JniBridge\\JniError"
[true,true]
0
