--TEST--
jblas multiplies, solves and decomposes matrices
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('jblas');
?>
--EXPECT--
square: [[17,7],[7,10]]
solution: [1,2]
eigenvalues: [2.381966,4.618034]
Cholesky: "[2.000, 0.500; 0.000, 1.658]"
complex: 0 1
singular: "org.jblas.exceptions.LapackException" "LAPACK DGESV: Linear equation cannot be solved because the matrix was singular."
shapes differ: "org.jblas.exceptions.SizeException" "Number of columns of left matrix must be equal to number of rows of right matrix."
same on the JVM
