--TEST--
A library that is not linked to the JVM can call JNI_GetCreatedJavaVMs, and gets the runtime that loaded it
--SKIPIF--
<?php getenv('SKIP_ASAN') && die('skip not under the sanitizers, which forbid RTLD_DEEPBIND'); ?>
--FILE--
<?php
require __DIR__ . '/shipping.inc';

$folder = temporary_folder();
$library = compile_library("$folder/libfinder.so", answer_in_c('
    JavaVM *found, *own;
    jsize count;
    (*env)->GetJavaVM(env, &own);
    return JNI_GetCreatedJavaVMs(&found, 1, &count) == JNI_OK && found == own ? count : -1;
'));
show_answers($library);

copy($library, "$folder/libcopy.so");
echo answer_of('embedded', $library), answer_of('hosted', "$folder/libcopy.so"), "\n";
?>
--EXPECT--
hosted: 1
embedded: 1
11
