--TEST--
Subversion checks out, commits and reads its log, with closures for callbacks
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('subversion');
?>
--EXPECT--
committed: 1 "ada"
checked out: 1
status: "notes.txt" "added"
committed: 2 "ada"
content: "first line\n"
property: "green"
r2: "Add notes" "add" "/trunk/notes.txt"
r1: "Make 1 folder" "add" "/trunk"
folder exists: "org.apache.subversion.javahl.ClientException" 160020
same on the JVM
