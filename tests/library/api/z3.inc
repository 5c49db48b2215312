<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class): void {
    $z3 = $class('com.microsoft.z3.Context')->new(['model' => 'true']);
    [$hens, $goats] = [$z3->mkIntConst('hens'), $z3->mkIntConst('goats')];
    $legs = $z3->mkAdd($z3->mkMul($z3->mkInt(2), $hens), $z3->mkMul($z3->mkInt(4), $goats));
    report('term', $legs, $legs->getSort()->getSortKind(), $legs->getNumArgs());

    $solver = $z3->mkSolver();
    $solver->add($z3->mkEq($z3->mkAdd($hens, $goats), $z3->mkInt(20)), $z3->mkEq($legs, $z3->mkInt(56)));
    report('satisfiable', $solver->check() === $class('com.microsoft.z3.Status')->SATISFIABLE);
    $model = $solver->getModel();
    report('model', $model->getConstInterp($hens)->getInt(), $model->getConstInterp($goats)->getInt());
    $solver->push();
    $solver->add($z3->mkGt($goats, $hens));
    report('with more goats', $solver->check());
    $solver->pop();

    $large = $z3->mkMul($z3->mkInt(PHP_INT_MAX), $z3->mkInt(1000))->simplify();
    report('large', $large->getBigInteger()->toString(16));
    report_failure('sorts differ', fn () => $z3->mkEq($z3->mkString('a'), $z3->mkBV(1, 8)));
    $z3->close();
};

return new Job('z3java', [debian_jar('com.microsoft.z3')], $work);
