--TEST--
A callback that waits in a destructor, or in a dying Fiber, does not disturb the script's Fibers
--SKIPIF--
<?php require __DIR__ . '/skip_if_thread_safe.inc';
--FILE--
<?php

require __DIR__ . '/threads.inc';

$pool = pool();
$startFiber = fn () => (new Fiber(fn () => [pause(1), show('the script starts a Fiber')]))->start();
$wait = function () use (&$isWaiting, &$mayGo) {
    $isWaiting->countDown();
    $mayGo->await();
};
$fiber = new Fiber(function () use ($wait) {
    try {
        Fiber::suspend();
    } finally {
        $wait();
        show(java('java.lang.Math')->max(1, 2));
    }
});
$fiber->start();
$jobs = [
    fn () => (bool) new class ($wait) {
        public function __construct(private Closure $wait)
        {
        }

        public function __destruct()
        {
            ($this->wait)();
        }
    },
    function () use (&$fiber) {
        $fiber = null;
    },
];
foreach ($jobs as $job) {
    [$isWaiting, $mayGo] = [latch(), latch()];
    $future = $pool->submit($job);
    $isWaiting->await();
    $startFiber();
    $mayGo->countDown();
    $future->get();
}
--EXPECT--
"the script starts a Fiber"
"the script starts a Fiber"
2
