--TEST--
TurboJPEG compresses a picture, and decompresses it at half size
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('turbojpeg');
?>
--EXPECT--
signature: "ffd8ff"
header: 48 32 0
half size, as BGR: 1152 "704010"
scaling factors: 16 96
planes: 4608 [48,48,48]
not JPEG: "org.libjpegturbo.turbojpeg.TJException" "Not a JPEG file: starts with 0x6e 0x6f" true
no such format: "java.lang.IllegalArgumentException" "Invalid pixel format"
same on the JVM
