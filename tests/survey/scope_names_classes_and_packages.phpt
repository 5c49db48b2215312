--TEST--
A survey lists public classes, within the classes and packages that it is given
--FILE--
<?php
require __DIR__ . '/survey.inc';

show_thrown(fn () => jnibridge_survey());
jnibridge_load_library(fixture_library('survey_mill'), [fixture_classes('survey')]);
foreach ([[], ['mill'], ['mill.spare'], ['mill.Mill', 'mill/Store']] as $only) {
    $classes = array_unique(array_column(jnibridge_survey($only), 'class'));
    sort($classes);
    echo implode(' ', $classes), "\n";
}
show_thrown(fn () => jnibridge_survey(['mill', 'mill.Mil']));
show_thrown(fn () => jnibridge_survey(['']));
show_thrown(fn () => jnibridge_survey([1]));
?>
--EXPECTF--
JniBridge\LinkError: The host has no class path. Give one to jnibridge_load_library()
mill.Mill mill.Store mill.spare.Wheel
mill.Mill mill.Store mill.spare.Wheel
mill.spare.Wheel
mill.Mill mill.Store
JniBridge\LinkError: The class path has no class or package mill.Mil
%s
TypeError: jnibridge_survey(): Argument #1 ($only) must contain only strings, int given
