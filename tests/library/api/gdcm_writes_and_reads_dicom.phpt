--TEST--
GDCM writes a DICOM file and reads it back
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('gdcm');
?>
--EXPECT--
dictionary: "(0010,0010)" "Patient's Name" "PN"
written: true
read: true true
syntax: "1.2.840.10008.1.2.1"
element: "Patient's Name" "Doe^Jane"
enum: "PN"
no tag: "java.lang.NullPointerException" "gdcm::Tag const & is null"
same on the JVM
