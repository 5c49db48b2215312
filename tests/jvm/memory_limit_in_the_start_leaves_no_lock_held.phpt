--TEST--
The JVM can still be started after memory_limit was reached while its start was being prepared
--SKIPIF--
<?php if (getenv('SKIP_ASAN')) die('skip not under the sanitizers'); ?>
--FILE--
<?php
register_shutdown_function(function () {
    ini_set('memory_limit', '-1');
    ini_restore('jnibridge.java_home');
    echo jnibridge_jvm_class('java.lang.Math')->max(1, 2);
});

// PHP copies open_basedir for each check, and the home is checked under the lock.
ini_set('jnibridge.java_home', '/missing');
ini_set('open_basedir', '/' . str_repeat(':/' . str_repeat('x', 200), 50_000));
ini_set('memory_limit', (string) (memory_get_usage(true) + (6 << 20)));
jnibridge_jvm_start();
?>
--EXPECTF--
Fatal error: Allowed memory size of %d bytes exhausted%a
2
