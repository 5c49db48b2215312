--TEST--
A shared JVM gives no wrong answer and stays flat while workers are killed, and deploys and its own death leave nothing
--EXTENSIONS--
pcntl
--SKIPIF--
<?php require __DIR__ . '/../fpm/pool.inc'; JniBridge\Tests\Fpm\Pool::skipIfAbsent(); ?>
--FILE--
<?php
require __DIR__ . '/../fpm/shared_soak.inc';

use JniBridge\Tests\Fpm\SharedSoak;

function show_growth(array $before, array $after): void
{
    // AddressSanitizer holds freed memory back.
    $excused = getenv('SKIP_ASAN') ? ['JVM kB', 'JVM mappings', 'survivor kB'] : [];
    echo implode('', array_diff_key(SharedSoak::growth($before, $after), array_flip($excused))) ?: "flat\n";
}

// With no compiler at work in the JVM, its memory settles at once.
$soak = new SharedSoak(requestsPerWorker: 40, jvmOptions: '-Xint');
$figures = [];
for ($round = 0; $round < 2; $round++) {
    $soak->killWorkers(4);
    $soak->mix(160);
    $soak->killIdleWorkers();
    $figures[] = $soak->measureBoth();
}
show_growth(...$figures);

for ($deploys = 0; $deploys < SharedSoak::KEPT_JVMS; $deploys++) {
    $soak->deploy();
}
$before = $soak->measureSurvivor();
for ($round = 0; $round < 2; $round++) {
    $soak->deploy();
    $soak->killJvm();
    $soak->reload();
    $soak->mix(20);
}
show_growth($before, $soak->measureSurvivor());
$soak->finish();
foreach ($soak->events as $event => $count) {
    echo "$count $event\n";
}
?>
--EXPECTF--
flat
flat
2 workers killed in a call
4 workers killed holding a monitor
12 workers killed in a callback
%d workers killed idle
10 deploys
2 JVMs killed
2 reloads
