--TEST--
jnibridge.enable, open_basedir and preloading can each forbid a start
--EXTENSIONS--
opcache
--FILE--
<?php
require __DIR__ . '/jvm.inc';

show_php('show_thrown(fn () => jnibridge_jvm_start()); show_thrown(fn () => java("java.lang.Math"));', [
    'jnibridge.enable' => '0',
]);

show_php(<<<'PHP'
    ini_set('open_basedir', sys_get_temp_dir());
    show_thrown(fn () => jnibridge_jvm_start([debian_jar('h2')]));
    show_thrown(fn () => jnibridge_jvm_start(['/usr/share/java/*']));
    ini_set('jnibridge.java_home', '/usr/lib/jvm');
    show_thrown(fn () => jnibridge_jvm_start());
    PHP);

$preload = write_file(temporary_folder() . '/preload.php', <<<'PHP'
    <?php
    try {
        jnibridge_jvm_start();
    } catch (JniBridge\JniError $error) {
        echo $error->getMessage(), "\n";
    }
    PHP);
show_php('show(java("java.lang.Math")->max(1, 2));', [
    'opcache.enable_cli' => 1,
    'opcache.preload' => $preload,
    'opcache.preload_user' => get_current_user(),
], [], ['opcache']);
?>
--EXPECTF--
JniBridge\JniError: Native code is disabled for the cli SAPI by jnibridge.enable=0; %s
JniBridge\JniError: Native code is disabled for the cli SAPI by jnibridge.enable=0; %s
JniBridge\JniError: /usr/share/java/h2.jar is outside open_basedir (%s)
JniBridge\JniError: /usr/share/java/ is outside open_basedir (%s)
JniBridge\JniError: /usr/lib/jvm is outside open_basedir (%s)
The JVM cannot start during preloading: it would not survive the fork that makes each worker
2
