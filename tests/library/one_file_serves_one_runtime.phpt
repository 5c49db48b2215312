--TEST--
A library file that one runtime has loaded is refused to the other, and a copy is not
--FILE--
<?php
require __DIR__ . '/binaries.inc';

$folder = temporary_folder();
$classes = fixture_classes('library');
foreach (['hosted', 'embedded', 'copy'] as $name) {
    copy(fixture_library('conformance'), "$folder/lib$name.so");
}
jnibridge_jvm_start([$classes], ['-XX:+IgnoreUnrecognizedVMOptions', '--enable-native-access=ALL-UNNAMED']);
$main = jnibridge_jvm_class('conformance.Main');

jnibridge_load_library("$folder/libhosted.so", [$classes]);
show_refusal($folder, fn () => $main->load("$folder/libhosted.so"));
$main->load("$folder/libembedded.so");
show_refusal($folder, fn () => jnibridge_load_library("$folder/libembedded.so"));
show_refusal($folder, fn () => jnibridge_load_library("$folder/libcopy.so"));
var_dump($main->late(), jnibridge_class('conformance.Main')->late());
?>
--EXPECT--
Cannot load FOLDER/libhosted.so: jnibridge_load_library() has loaded it, and one file cannot serve both runtimes; give one of them a copy
Cannot load FOLDER/libembedded.so: the embedded JVM has loaded it, and one file cannot serve both runtimes; give one of them a copy
nothing thrown
int(3)
int(3)
