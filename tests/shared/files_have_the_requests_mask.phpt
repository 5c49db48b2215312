--TEST--
Java's files have the request's umask, and a Path's own methods take names as they are
--EXTENSIONS--
pcntl
posix
--INI--
jnibridge.jvm=shared
--FILE--
<?php
require __DIR__ . '/shared.inc';

$folder = temporary_folder();
foreach ([0077, 0002] as $mask) {
    echo request("umask($mask); java('java.io.File')->new('$folder/$mask')->createNewFile();");
    printf("%o\n", fileperms("$folder/$mask") & 0777);
}
show((string) java('java.nio.file.Paths')->get('a')->relativize('a/b'));
?>
--EXPECT--
600
664
"b"
