--TEST--
GLPK solves an integer problem, and tells a listener of its progress
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('glpk');
?>
--EXPECT--
relaxed: 0 46.8
whole: true 41
taken: [0,1,1]
the listener heard of a solution: true
no such column: "org.gnu.glpk.GlpkException" "function glp_set_obj_coef failed"
same on the JVM
