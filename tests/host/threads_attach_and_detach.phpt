--TEST--
Native threads attach, detach, and have local references of their own
--FILE--
<?php
require __DIR__ . '/host.inc';

$threads = scenarios('Threads');
echo json_encode(jnibridge_to_php($threads->run('attaching', null))), "\n";
show_failures($threads, ['foreign_reference']);
foreach (['0', '1'] as $check) {
    ini_set('jnibridge.check', $check);
    var_dump($threads->run('churning', 2000));
}
?>
--EXPECT--
[-2,0,0,-3,0,-2,0,-1]
foreign_reference: GetObjectClass: the object is a stale local reference (deleted, kept from an earlier call, or another thread's), on a thread of host_threads
int(10000)
int(10000)
