--TEST--
200 MB goes through Java's gzip from standard input to PHP's output
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$script = write_file(temporary_folder() . '/gzip.php', '<?php
    $zip = jnibridge_jvm_class("java.util.zip.GZIPOutputStream")->new(fopen("php://output", "w"));
    jnibridge_jvm_class("java.io.BufferedInputStream")->new(fopen("php://stdin", "r"))->transferTo($zip);
    $zip->close();');
$command = implode(' ', array_map(escapeshellarg(...), [...php_command(['memory_limit' => '8M']), $script]));
show((int) shell_exec("head -c 200000000 /dev/zero | $command | gzip -d | wc -c"));
--EXPECT--
200000000
