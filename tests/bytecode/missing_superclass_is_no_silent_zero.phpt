--TEST--
To bytecode, a class whose superclass is not on the class path is missing, as on a JVM
--FILE--
<?php
require __DIR__ . '/half.inc';

$folder = temporary_folder();
mkdir("$folder/half");
foreach (['Orphans', 'Orphans$Child'] as $name) {
    copy(fixture_classes('bytecode') . "/half/$name.class", "$folder/half/$name.class");
}
jnibridge_load_library(fixture_library('half'), [$folder]);
show(jnibridge_class('half.Orphans')->hasChild());
show_cause(fn () => jnibridge_class('half.Orphans')->age());
?>
--EXPECT--
false
java.lang.NoClassDefFoundError: half/Orphans$Parent
