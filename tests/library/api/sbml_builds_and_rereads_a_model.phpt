--TEST--
libSBML builds a model, writes it and reads it back
--FILE--
<?php
require __DIR__ . '/job.inc';

LibraryApi\compare_runtimes('sbml');
?>
--EXPECT--
a bad identifier is refused: true
species: 2 2.5
law: "0.5 * A^2" true 2
found: "reaction" true
first complaint: 20623 "Error"
no such level: "org.sbml.libsbml.SBMLConstructorException" "Level/version/namespaces combination is invalid"
same on the JVM
