--TEST--
Under FPM with OPcache, the JIT and preloading, every request inspects alike and runs its own classes afterwards
--EXTENSIONS--
pcntl
--SKIPIF--
<?php require __DIR__ . '/pool.inc'; JniBridge\Tests\Fpm\Pool::skipIfAbsent(); ?>
--FILE--
<?php
require __DIR__ . '/pool.inc';

$folder = temporary_folder();
$preloaded = write_file("$folder/preloaded.php", '<?php
    class Base { function sum(int $n) { for ($s = 0; $n > 0; $n--) { $s += $n; } return $s; } }
    jnibridge_opcodes(file_get_contents(__FILE__), true, true);
');
$script = write_file("$folder/script.php", '<?php
    class Child extends Base {}
    $code = file_get_contents(__DIR__ . "/preloaded.php") . "class Child extends Base { const TOKEN = 1; }";
    $results = [
        jnibridge_lint($code), jnibridge_lint("$code break;"), jnibridge_ast($code), jnibridge_ast_table($code),
        jnibridge_opcodes($code, true, true), jnibridge_function_opcodes("Child::sum", true),
    ];
    register_shutdown_function(fn () => print count(jnibridge_opcodes($code)));
    $name = "Child";
    echo md5(serialize($results)), " ", count($results[0]), count($results[1]), " ";
    echo (new $name())->sum(1000), defined("$name::TOKEN") ? " leaked " : " ";
    echo (int) opcache_get_status()["jit"]["on"], " ";
');
$pool = new JniBridge\Tests\Fpm\Pool(['opcache.preload' => $preloaded]);

$bodies = array_map(fn () => $pool->send($script)->answer()['body'], range(1, 200));
$pool->stop();
var_dump(array_count_values($bodies), $pool->complaints());
?>
--EXPECTF--
array(1) {
  ["%x 01 500500 1 2"]=>
  int(200)
}
array(0) {
}
