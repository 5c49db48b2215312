--TEST--
A folder that is a link, or that others can enter, is refused
--EXTENSIONS--
pcntl
posix
--INI--
jnibridge.jvm=shared
--FILE--
<?php
require __DIR__ . '/shared.inc';

$folder = sys_get_temp_dir() . '/jnibridge-' . posix_geteuid();
symlink(temporary_folder(), $folder);
show_thrown(common(...));
unlink($folder);

mkdir($folder);
chmod($folder, 0755);
show_thrown(common(...));
chmod($folder, 0700);
show(common()->COUNTER->get());
?>
--EXPECTF--
JniBridge\JniError: Cannot use %s for a shared JVM: it is a link or a file, not a folder; sys_temp_dir chooses the place
JniBridge\JniError: Cannot use %s for a shared JVM: other users have access to it; sys_temp_dir chooses the place
0
