--TEST--
Under FPM, native code and the JVM are refused until jnibridge.enable allows them; inspection always works
--EXTENSIONS--
pcntl
--SKIPIF--
<?php require __DIR__ . '/pool.inc'; JniBridge\Tests\Fpm\Pool::skipIfAbsent(); ?>
--FILE--
<?php
require __DIR__ . '/pool.inc';

$script = write_file(temporary_folder() . '/script.php', '<?php
    var_dump(ini_set("jnibridge.enable", "1"));
    foreach ([fn () => jnibridge_load_library($_SERVER["LIBRARY"]), jnibridge_jvm_start(...)] as $work) {
        try {
            $work();
        } catch (JniBridge\JniError $error) {
            var_dump(str_contains($error->getMessage(), "jnibridge.enable"));
        }
    }
    echo count(jnibridge_tokens("<?php 1;")), "\n";
');
$pool = new JniBridge\Tests\Fpm\Pool(['jnibridge.enable' => 'cli']);
echo $pool->send($script, ['LIBRARY' => fixture_library('soak')])->answer()['body'];
?>
--EXPECT--
bool(false)
bool(true)
bool(true)
3
