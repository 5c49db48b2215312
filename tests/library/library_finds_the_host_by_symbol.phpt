--TEST--
With no JVM in the process, a library that binds all its symbols at once can call JNI_GetCreatedJavaVMs
--SKIPIF--
<?php getenv('SKIP_ASAN') && die('skip not under the sanitizers, which forbid RTLD_DEEPBIND'); ?>
--FILE--
<?php
require __DIR__ . '/shipping.inc';

$source = answer_in_c('JavaVM *found; jsize count; JNI_GetCreatedJavaVMs(&found, 1, &count); return count;');
echo answer_of('hosted', compile_library(temporary_folder() . '/libfinder.so', $source, '-Wl,-z,now')), "\n";
?>
--EXPECT--
1
