--TEST--
Z3 builds terms, and finds a model
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('z3');
?>
--EXPECT--
term: "(+ (* 2 hens) (* 4 goats))" "Z3_INT_SORT" 2
satisfiable: true
model: 12 8
with more goats: "UNSATISFIABLE"
large: "1f3fffffffffffffc18"
sorts differ: "com.microsoft.z3.Z3Exception" "Sorts String and (_ BitVec 8) are incompatible"
same on the JVM
