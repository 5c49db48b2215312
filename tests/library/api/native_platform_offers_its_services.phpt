--TEST--
native-platform describes the system and its files
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('native_platform');
?>
--EXPECT--
kernel: "Linux" true
same process: true
file: "File" "640" 11
link: "Symlink" "notes"
missing: "net.rubygrapefruit.platform.NativeException"
same on the JVM
