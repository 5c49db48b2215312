--TEST--
Inspection works, and disturbs nothing, under OPcache, both JITs and preloading
--EXTENSIONS--
opcache
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';

$folder = temporary_folder();
$library = write_file("$folder/library.php", '<?php
    class Counter { const STEP = 2; function step(): int { return self::STEP; } }
    class Fast extends Counter {
        private function half(int $n): int { return $n >> 1; }
        function sum(int $n) { for ($i = $s = 0; $i < $n; $i++) { $s += $this->half($i) * $this->step(); } return $s; }
        function guarded() { goto in; try { echo 1; in: return 1; } catch (Error) { return 2; } }
    }');
$script = '<?php
    $library = ' . var_export($library, true) . ';
    class_exists("Fast") || require $library;
    $code = file_get_contents($library);
    $inspect = fn () => [
        jnibridge_lint($code, $library),
        jnibridge_opcodes($code, true, true, $library),
        jnibridge_function_opcodes("Fast::sum", true),
        jnibridge_function_opcodes("Fast::guarded", true),
    ];
    $cold = $inspect();
    for ($i = 0; $i < 300; $i++) {
        $sum = (new Fast())->sum(100);
    }
    $hot = $inspect();
    $wrong = jnibridge_lint("<?php class Counter { function step(int \$a) {} }
        class Fast extends Counter { function step(array \$a) {} }");
    $name = "Fast";
    echo json_encode([
        opcache_get_status(false)["opcache_enabled"],
        $cold === $hot, $hot[0], is_string($hot[2]["return_type"]), count($wrong),
        $sum, (new $name())->sum(100), (new Fast())->guarded(),
    ]), "\n";';

$base = [
    'opcache.enable_cli' => 1,
    'opcache.file_update_protection' => 0,
    'opcache.protect_memory' => 1,
    'opcache.jit_buffer_size' => '16M',
];
$preload = ['opcache.preload' => $library, 'opcache.preload_user' => get_current_user()];
foreach (['disable', 'tracing', 'function'] as $jit) {
    foreach ([[], $preload] as $more) {
        $result = run_php($script, $base + ['opcache.jit' => $jit] + $more, ['opcache']);
        echo $result['output'], $result['errors'];
    }
}
?>
--EXPECT--
[true,true,[],true,1,4900,4900,1]
[true,true,[],true,1,4900,4900,1]
[true,true,[],true,1,4900,4900,1]
[true,true,[],true,1,4900,4900,1]
[true,true,[],true,1,4900,4900,1]
[true,true,[],true,1,4900,4900,1]
