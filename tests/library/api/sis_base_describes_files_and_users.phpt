--TEST--
sis-base describes files, links and users
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('sis_base');
?>
--EXPECT--
operational: true true
file: "REGULAR_FILE" "640" 11
link: "SYMLINK" "notes"
user 0: "root"
missing: "ch.systemsx.cisd.base.exceptions.IOExceptionUnchecked"
shorts: "0001fffe"
same on the JVM
