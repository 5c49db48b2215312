--TEST--
JNI-InChI names a molecule, and rebuilds one from its name
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('inchi');
?>
--EXPECT--
ethanol: "OKAY" "InChI=1S/C2H6O/c1-2-3/h3H,2H2,1H3"
key: "LFQSCWFLJHTTHZ-UHFFFAOYSA-N"
formaldehyde: 2 "O"
bond: "DOUBLE"
bad key: "INVALID_LENGTH"
bad option: "net.sf.jniinchi.JniInchiException" "Unrecognised InChI option"
same on the JVM
