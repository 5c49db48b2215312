--TEST--
Opcodes are the same as in OPcache's dumps, before and after the optimizer
--EXTENSIONS--
opcache
--FILE--
<?php
require __DIR__ . '/opcache_dump.inc';
require __DIR__ . '/samples.inc';

$files = sample_files();
var_dump(count($files) > 100, differences_from_opcache($files, false), differences_from_opcache($files, true));
?>
--EXPECT--
bool(true)
array(0) {
}
array(0) {
}
