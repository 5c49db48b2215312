--TEST--
NeXus stores a matrix and an attribute in a group
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('nexus');
?>
--EXPECT--
groups: {"entry":"NXentry"}
/entry/counts: [[1,2,3],[40,50,60]]
attribute: true
no such group: "org.nexusformat.NexusException"
same on the JVM
