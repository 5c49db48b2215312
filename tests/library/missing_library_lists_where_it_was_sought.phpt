--TEST--
A missing library lists where it was looked for, and a mistyped name suggests the nearest
--FILE--
<?php
require __DIR__ . '/binaries.inc';

$folder = temporary_folder();
write_file("$folder/libbridge.so", marked_library());
write_file("$folder/other/libbrigde.so", for_riscv(marked_library()));
ini_set('jnibridge.library_path', "$folder:$folder/other");
putenv("LD_LIBRARY_PATH=$folder/loader");
show_refusal($folder, fn () => jnibridge_load_library('brigde', [write_jar("$folder/a.jar", ['x' => ''])]));
show_refusal($folder, fn () => jnibridge_load_library("$folder/libnone.so"));
show_refusal($folder, fn () => jnibridge_load_library("$folder/other"));
echo thrown(fn () => jnibridge_load_library(str_repeat('long', 5000)))::class, "\n";
?>
--EXPECTF--
Cannot find the library brigde; did you mean bridge?
Looked for libbrigde.so in:
  FOLDER
  FOLDER/other/libbrigde.so: it is built for another architecture: riscv64, and this process is %s
  FOLDER/a.jar
  FOLDER/loader
  /usr/lib/%s-linux-gnu/jni
  /usr/lib/jni
  /usr/lib/jni/%s-linux-gnu
%A
Cannot find the library FOLDER/libnone.so: No such file or directory
Cannot find the library FOLDER/other: it is not a file
JniBridge\LinkError
