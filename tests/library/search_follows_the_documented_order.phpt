--TEST--
A bare name is sought in jnibridge.library_path, then jars, then LD_LIBRARY_PATH, then the system
--FILE--
<?php
require __DIR__ . '/binaries.inc';

$folder = temporary_folder();
write_file("$folder/foreign/liblz4-java.so", for_riscv(marked_library('foreign')));
write_file("$folder/première étape/liblz4-java.so", marked_library('setting'));
write_file("$folder/loader/liblz4-java.so", marked_library('loader'));
write_jar("$folder/a.jar", ['liblz4-java.so' => marked_library('jar')]);

$load = fn (string $classpath) => "\$row = jnibridge_load_library('lz4-java', $classpath);
    echo str_starts_with(\$row['path'], '/usr/') ? 'system' : declare_marked()->mark(), PHP_EOL;";
$settings = ['sys_temp_dir' => $folder];
$path = ['jnibridge.library_path' => "$folder/none::$folder/foreign:$folder/première étape"];
$loader = ['LD_LIBRARY_PATH' => "$folder/loader"];
show_child($folder, $load("['$folder/a.jar']"), $settings + $path, $loader);
show_child($folder, $load("['$folder/a.jar']"), $settings, $loader);
show_child($folder, $load('[]'), $settings, $loader);
show_child($folder, $load('[]'), $settings);

chdir("$folder/loader");
echo basename(jnibridge_load_library('./liblz4-java.so')['path']), ' ', declare_marked()->mark(), "\n";
var_dump(jnibridge_load_library('libsnappyjava.so')['path'] === jnibridge_load_library('snappyjava')['path']);
?>
--EXPECT--
setting
jar
loader
system
liblz4-java.so loader
bool(true)
