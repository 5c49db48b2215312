--TEST--
A String beyond memory_limit is the usual fatal error, whatever its alphabet
--SKIPIF--
<?php if (getenv("SKIP_ASAN")) die("skip not under the sanitizers"); ?>
--FILE--
<?php
require __DIR__ . '/jvm.inc';

foreach ([['x', 20_000_000], ['é', 5_000_000], ['野', 8_000_000]] as [$letter, $count]) {
    $result = run_php(<<<PHP
        register_shutdown_function(fn () => print 'shut down in order');
        jnibridge_jvm_class('java.lang.String')->new('$letter')->repeat($count);
        PHP, ['memory_limit' => '8M']);
    show([$result['status'], preg_match('/Allowed memory size.*shut down in order/s', $result['output'])]);
}
?>
--EXPECT--
[255,1]
[255,1]
[255,1]
