--TEST--
OpenCV draws shapes, finds their outlines, and encodes the picture
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('opencv');
?>
--EXPECT--
picture: "120x60" "CV_8UC3" [0,0,255]
red: 3 1309 "{10.0, 10.0}"
shape: "{70, 15, 31x31}" 666 52
shape: "{10, 10, 30x20}" 551 4
difference after PNG: 0
inverse: "[0.5, 0;\n 0, 0.25]"
sizes differ: "org.opencv.core.CvException"
wrong element type: "java.lang.UnsupportedOperationException" "Mat data type is not compatible: 6"
same on the JVM
