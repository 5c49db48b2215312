<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class): void {
    $inchi = fn (string $name) => $class("net.sf.jniinchi.$name");
    $wrapper = $inchi('JniInchiWrapper');
    $input = $inchi('JniInchiInput')->new([$inchi('INCHI_OPTION')->SNon]);
    $previous = null;
    foreach ([['C', 3], ['C', 2], ['O', 1]] as [$element, $hydrogens]) {
        $atom = $input->addAtom($inchi('JniInchiAtom')->new(0, 0, 0, $element));
        $atom->setImplicitH($hydrogens);
        if ($previous !== null) {
            $input->addBond($inchi('JniInchiBond')->new($previous, $atom, $inchi('INCHI_BOND_TYPE')->SINGLE));
        }
        $previous = $atom;
    }
    $ethanol = $wrapper->getInchi($input);
    report('ethanol', $ethanol->getReturnStatus(), $ethanol->getInchi());
    report('key', $wrapper->getInchiKey($ethanol->getInchi())->getKey());

    $structure = $wrapper->getStructureFromInchi($inchi('JniInchiInputInchi')->new('InChI=1S/CH2O/c1-2/h1H2'));
    report('formaldehyde', $structure->getNumAtoms(), $structure->getAtom(1)->getElementType());
    report('bond', $structure->getBond(0)->getBondType());
    report('bad key', $wrapper->checkInchiKey('SHORT'));
    report_failure('bad option', fn () => $inchi('JniInchiInput')->new('-Nonsense'));
};

return new Job('jniinchi', [debian_jar('jni-inchi')], $work);
