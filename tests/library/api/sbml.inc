<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class): void {
    $sbml = $class('org.sbml.libsbml.libsbml');
    $document = $class('org.sbml.libsbml.SBMLDocument')->new(3, 1);
    $model = $document->createModel('decay');
    $compartment = $model->createCompartment();
    $compartment->setId('cell');
    $compartment->setConstant(true);
    foreach (['A' => 2.5, 'B' => 0.0] as $id => $amount) {
        $species = $model->createSpecies();
        $species->setId($id);
        $species->setCompartment('cell');
        $species->setInitialAmount($amount);
    }
    $reaction = $model->createReaction();
    $reaction->setId('conversion');
    $reaction->createReactant()->setSpecies('A');
    $reaction->createKineticLaw()->setMath($sbml->parseL3Formula('0.5 * A^2'));
    report('a bad identifier is refused', $species->setId('2 B') === $sbml->LIBSBML_INVALID_ATTRIBUTE_VALUE);

    $copy = $sbml->readSBMLFromString($sbml->writeSBMLToString($document));
    report('species', $copy->getModel()->getNumSpecies(), $copy->getModel()->getSpecies('A')->getInitialAmount());
    $math = $copy->getModel()->getReaction(0)->getKineticLaw()->getMath();
    report('law', $sbml->formulaToL3String($math), $math->getType() === $sbml->AST_TIMES, $math->getNumChildren());
    $element = $copy->getElementBySId('conversion');
    report('found', $element->getElementName(), jnibridge_instance_of($element, $class('org.sbml.libsbml.Reaction')));
    report('first complaint', $copy->getError(0)->getErrorId(), $copy->getError(0)->getSeverityAsString());
    report_failure('no such level', fn () => $class('org.sbml.libsbml.Model')->new(9, 9));
};

return new Job('sbmlj', [debian_jar('libsbmlj')], $work, loadedByCaller: true);
