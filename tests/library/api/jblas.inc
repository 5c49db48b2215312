<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class): void {
    $matrices = $class('org.jblas.DoubleMatrix');
    $matrix = $matrices->new($class('double[][]')->new([[4, 1], [1, 3]]));
    report('square', $matrix->mmul($matrix)->toArray2());
    report('solution', $class('org.jblas.Solve')->solve($matrix, $matrices->new(2, 1, 6.0, 7.0))->toArray());
    report('eigenvalues', $class('org.jblas.Eigen')->symmetricEigenvalues($matrix)->data);
    report('Cholesky', $class('org.jblas.Decompose')->cholesky($matrix)->toString('%.3f'));

    $turn = $class('org.jblas.Eigen')->eigenvalues($matrices->new(2, 2, 0.0, 1.0, -1.0, 0.0))->get(0);
    report('complex', $turn->real(), $turn->imag());
    report_failure('singular', fn () => $class('org.jblas.Solve')->solve($matrices->ones(2, 2), $matrices->ones(2, 1)));
    report_failure('shapes differ', fn () => $matrix->mmul($matrices->ones(3, 3)));
};

return new Job('jblas', [debian_jar('jblas')], $work);
