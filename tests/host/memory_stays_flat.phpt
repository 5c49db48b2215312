--TEST--
Memory stays flat over ten million calls, and over cycles, exceptions and callbacks
--SKIPIF--
<?php if (getenv('SKIP_ASAN')) die('skip not under the sanitizers'); ?>
--FILE--
<?php
require __DIR__ . '/host.inc';

$memory = scenarios('Memory');
$misuse = scenarios('Misuse');
jnibridge_register_natives($misuse, ['callback' => fn ($class, int $number) => $number]);
$large = jnibridge_cast(str_repeat('x', 5000), 'byte[]');
$loads = [
    'strings' => [PHP_DEBUG ? 1_000_000 : 10_000_000, fn () => $memory->name('sixteen bytes ...')],
    'cycles' => [100_000, fn () => $memory->run('cycle', 1000)],
    'lent strings' => [100_000, fn () => $memory->run('overwrite', $large)],
    'callbacks' => [100_000, fn () => $misuse->run('call_back', 1)],
    'exceptions' => [50_000, fn () => thrown(fn () => $misuse->run('no such scenario', null))],
    'misuse' => [50_000, fn () => thrown(fn () => $misuse->run('null_array', null))],
];
foreach ($loads as $name => [$count, $work]) {
    $before = 0;
    for ($i = 0; $i < $count; $i++) {
        // The most in the warm-up, since musl gives memory back at each collection.
        if ($i <= 5000 && $i % 100 === 0) {
            $before = max($before, resident_size());
        }
        $work();
    }
    $growth = resident_size() - $before;
    echo $name, ': ', $growth < 1 << 20 ? 'flat' : "grew by $growth", "\n";
}
?>
--EXPECT--
strings: flat
cycles: flat
lent strings: flat
callbacks: flat
exceptions: flat
misuse: flat
