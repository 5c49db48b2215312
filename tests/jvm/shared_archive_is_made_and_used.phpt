--TEST--
-XX:+AutoCreateSharedArchive makes an archive that the next process uses, or is a ValueError before JDK 19
--SKIPIF--
<?php require __DIR__ . '/../support/helpers.inc'; skip_if_jvm_is_shared(); ?>
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$archive = temporary_folder() . '/classes.jsa';
$options = var_export(['-XX:+AutoCreateSharedArchive', "-XX:SharedArchiveFile=$archive", '-verbose:class'], true);
$code = "jnibridge_jvm_start([debian_jar('h2')], $options); jnibridge_jvm_class('org.h2.Driver');";
$first = run_php($code);

if (java('java.lang.Runtime')->version()->feature() < 19) {
    show(str_contains($first['output'], 'ValueError: The JVM rejects') && !is_file($archive));
} else {
    show(is_file($archive) && str_contains(run_php($code)['errors'], 'org.h2.Driver source: shared objects file'));
}
?>
--EXPECT--
true
