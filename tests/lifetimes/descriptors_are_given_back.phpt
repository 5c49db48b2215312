--TEST--
Dead values on either side give their descriptors back before there are none left
--EXTENSIONS--
posix
--FILE--
<?php

require __DIR__ . '/../bridge/bridge.inc';

$properties = java('java.util.Properties')->new();
$file = temporary_folder() . '/out';
posix_setrlimit(POSIX_RLIMIT_NOFILE, 256, 256);
for ($count = 0; $count < 1500 && ($stream = @fopen($file, 'w')); $count++) {
    $properties->store($stream, null);
}
show($count);
for ($count = 0; $count < 1500; $count++) {
    $reader = new stdClass();
    [$reader->self, $reader->input] = [$reader, java('java.io.FileInputStream')->new($file)];
}
show($count);
--EXPECT--
1500
1500
