--TEST--
FPM workers survive fatal errors, timeouts, recycling and reloads, and no request sees another's values
--EXTENSIONS--
pcntl
--SKIPIF--
<?php require __DIR__ . '/pool.inc'; JniBridge\Tests\Fpm\Pool::skipIfAbsent(); ?>
--FILE--
<?php
require __DIR__ . '/soak.inc';

// With no compiler at work in the JVM, its memory settles at once.
$soak = new JniBridge\Tests\Fpm\Soak('tracing', '-Xint');
$soak->mix(280);
$soak->timeOut();
$before = $soak->workerKilobytes();
$soak->mix(840);
$growth = $soak->workerKilobytes() - $before;
echo count($soak->workers), " worker\n";
// AddressSanitizer holds freed memory back.
echo $growth < 1024 || getenv('SKIP_ASAN') ? 'flat' : "grew by $growth kB", "\n";

for ($reloads = 0; $reloads < 2; $reloads++) {
    $soak->reload(requestsPerWorker: 20);
    $soak->mix(56);
}
$soak->finish();
var_dump(count($soak->workers) >= 7, array_sum($soak->endings));
?>
--EXPECT--
1 worker
flat
bool(true)
int(1240)
