--TEST--
sleep(), stream_select() and their like let callbacks in, on every thread
--SKIPIF--
<?php require __DIR__ . '/skip_if_thread_safe.inc';
--FILE--
<?php

require __DIR__ . '/threads.inc';

$ticks = 0;
repeat(2, function () use (&$ticks) {
    $ticks++;
});
[$near, $far] = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
$select = function (?int $seconds, ?int $microseconds = null) use ($near) {
    [$read, $none] = [['near' => $near], null];
    return [stream_select($read, $none, $none, $seconds, $microseconds), array_keys($read)];
};
$server = stream_socket_server('tcp://127.0.0.1:0');
$waits = [
    fn () => sleep(0),
    fn () => usleep(500.0),
    fn () => time_nanosleep(0, 500000),
    fn () => time_sleep_until(microtime(true) + 0.3),
    fn () => $select(0, 500),
    fn () => $select(0),
    fn () => @stream_socket_accept($server, 0.001),
];
foreach ($waits as $wait) {
    for ($before = $ticks; $ticks === $before;) {
        $result = $wait();
    }
    show($result);
}

pool()->execute(fn () => [pause(30), fwrite($far, "two\nlines\n")]);
show($select(null), fgets($near), $select(null));

[$hungUp, $other] = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
fclose($other);
[$except, $none, $start] = [[$hungUp], null, hrtime(true)];
show(stream_select($none, $none, $except, 0, 50000), hrtime(true) - $start >= 50_000_000);

$stop = false;
$started = latch();
$looping = pool()->submit(function () use (&$stop, $started) {
    for ($started->countDown(); !$stop;) {
        usleep(1000);
    }
    return 'stopped';
});
$started->await();
$stop = true;
show($looping->get());

show_thrown(fn () => usleep(-1));
show_thrown(fn () => sleep([]));
show_thrown(fn () => $select(-1));
--EXPECT--
0
null
true
true
[0,[]]
[0,[]]
false
[1,["near"]] "two\n" [1,["near"]]
0 true
"stopped"
ValueError: usleep(): Argument #1 ($microseconds) must be greater than or equal to 0
TypeError: sleep(): Argument #1 ($seconds) must be of type int, array given
ValueError: stream_select(): Argument #4 ($seconds) must be greater than or equal to 0
