--TEST--
HDF5 stores a compressed matrix, and describes its links
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('hdf5');
?>
--EXPECT--
read: [2,3] [0.5,1.5,2.5,3,2,1]
links: 2
soft: true
no such dataset: "hdf.hdf5lib.exceptions.HDF5SymbolTableException"
left open: 0
same on the JVM
