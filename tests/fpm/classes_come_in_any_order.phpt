--TEST--
Workers that share OPcache and the JIT's code may each meet Java's classes in another order
--EXTENSIONS--
pcntl
--SKIPIF--
<?php require __DIR__ . '/pool.inc'; JniBridge\Tests\Fpm\Pool::skipIfAbsent(); ?>
--FILE--
<?php

use JniBridge\Tests\Fpm\{Classes, Pool};

require __DIR__ . '/pool.inc';
require __DIR__ . '/classes.inc';

$folder = Classes::install(temporary_folder());
$prelude = sprintf(
    '<?php use JniBridge\Tests\Fpm\Classes; require_once %s; $folder = %s;',
    var_export(__DIR__ . '/classes.inc', true),
    var_export($folder, true),
);
$preload = ['opcache.preload' => write_file("$folder/preload.php", "$prelude Classes::loadFunctions(\$folder);")];
$script = write_file("$folder/request.php", $prelude . '
    header("X-Worker: " . getmypid());
    echo Classes::exercise($folder, (int) $_SERVER["SEED"], (int) $_SERVER["COUNT"]);');
$fileCache = ['opcache.file_cache' => temporary_folder(), 'opcache.jit' => 'disable'];

$configurations = [
    'no JIT, in protected memory' => ['opcache.jit' => 'disable', 'opcache.protect_memory' => 1],
    'tracing' => [],
    'function' => ['opcache.jit' => 'function'],
    'tracing, preloaded, in protected memory' => $preload + ['opcache.protect_memory' => 1],
    'function, preloaded' => $preload + ['opcache.jit' => 'function'],
    'a file cache' => $fileCache,
    'that cache alone' => $fileCache + ['opcache.file_cache_only' => 1],
];
foreach ($configurations as $name => $settings) {
    $pool = new Pool($settings, ['pm.max_children' => 2, 'pm.max_requests' => 6]);
    $bodies = $workers = [];
    for ($seed = 0; $seed < 16; $seed += 2) {
        $pair = [$pool->send($script, ['SEED' => "$seed", 'COUNT' => '99']), $pool->send($script, ['SEED' => "1$seed", 'COUNT' => '5'])];
        foreach ($pair as $request) {
            ['headers' => $headers, 'body' => $bodies[]] = $request->answer();
            $workers[$headers['X-Worker'] ?? ''] = true;
        }
    }
    $pool->stop();
    echo "$name: ", json_encode([array_count_values($bodies), count($workers) >= 3, $pool->complaints()]), "\n";
}
?>
--EXPECT--
no JIT, in protected memory: [{"29":16},true,[]]
tracing: [{"29":16},true,[]]
function: [{"29":16},true,[]]
tracing, preloaded, in protected memory: [{"29":16},true,[]]
function, preloaded: [{"29":16},true,[]]
a file cache: [{"29":16},true,[]]
that cache alone: [{"29":16},true,[]]
