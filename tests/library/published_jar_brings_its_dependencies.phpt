--TEST--
A library in a jar finds the ones that it needs beside it
--FILE--
<?php
require __DIR__ . '/binaries.inc';

$folder = temporary_folder();
$compile = fn (string $name, string $code, string ...$flags) => run_program(
    ['cc', '-shared', '-fPIC', '-o', "$folder/$name", write_file("$folder/source.c", $code), ...$flags],
);
$compile('libcore.so.1', 'int core(void) { return 42; }', '-Wl,-soname,libcore.so.1');
$glue = 'int core(void); int Java_Glue_run(void) { return core(); }';
$compile('libglue.so', $glue, "$folder/libcore.so.1", '-Wl,-rpath,$ORIGIN');
write_jar("$folder/glue.jar", [
    'linux/libcore.so.1' => file_get_contents("$folder/libcore.so.1"),
    'linux/libglue.so' => file_get_contents("$folder/libglue.so"),
]);
show_child($folder, <<<'PHP'
    jnibridge_declare('class Glue { static native int run(); }');
    jnibridge_load_library('glue', ["$folder/glue.jar"]);
    echo jnibridge_class('Glue')->run();
    PHP, ['sys_temp_dir' => $folder]);
?>
--EXPECT--
42
