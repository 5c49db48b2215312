--TEST--
PLplot draws a chart, with labels from a closure
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('plplot');
?>
--EXPECT--
window: [0,4,0,16]
green: [0] [1] [0]
device: "svg"
labels: ["day 0","day 1","day 2","day 3","day 4"]
same on the JVM
