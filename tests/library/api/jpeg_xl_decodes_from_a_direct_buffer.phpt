--TEST--
JPEG XL decodes from a direct buffer
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('jpeg_xl');
?>
--EXPECT--
header: "OK" 2 2 0
decoded: true
formats: ["RGBA_8888","RGBA_F16","RGB_888","RGB_F16"]
cut short: "NOT_ENOUGH_INPUT"
not JPEG XL: "java.lang.IllegalStateException" "Decoding failed"
same on the JVM
