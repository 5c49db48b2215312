--TEST--
MapServer measures shapes, and draws a map
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('mapserver');
?>
--EXPECT--
field: 48 28 1
overlap: 4 4
layer: "MS_LAYER_POLYGON" 1
green: 139
image: 40 "image/png" "PNG"
bad extent: "java.lang.UnknownError"
same on the JVM
