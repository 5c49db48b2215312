--TEST--
netty-tcnative, which reads its own file name, runs from inside a jar
--FILE--
<?php
require __DIR__ . '/binaries.inc';

$folder = temporary_folder();
$library = file_get_contents(debian_library('netty-tcnative'));
write_file("$folder/content/META-INF/native/libnetty_tcnative.so", $library);
run_program([jdk_tool('jar'), '--create', '--file', "$folder/natives.jar", '-C', "$folder/content", '.']);
show_child($folder, <<<'PHP'
    $row = jnibridge_load_library('netty_tcnative', [debian_jar('netty-tcnative'), "$folder/natives.jar"]);
    echo $row['path'], ' ', $row['registered'];
    PHP, ['sys_temp_dir' => $folder]);
?>
--EXPECTF--
FOLDER/jnibridge-%d/%x/libnetty_tcnative.so 240
