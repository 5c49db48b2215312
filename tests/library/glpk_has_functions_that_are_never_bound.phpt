--TEST--
A library may mention a function that does not exist, as Debian's GLPK does, but not a variable
--FILE--
<?php
require __DIR__ . '/shipping.inc';

jnibridge_load_library('glpk_java', [debian_jar('glpk-java')]);
echo jnibridge_class('org.gnu.glpk.GLPKJNI')->glp_version(), "\n";

$folder = temporary_folder();
$unused = 'int absent(void); int unused(void) { return absent(); }';
show_answers(compile_library("$folder/libfunction.so", $unused . answer_in_c('return 1;'), '-Wl,-z,lazy'));

$library = compile_library("$folder/libvariable.so", 'extern int absent;' . answer_in_c('return absent;'));
show_refusal($folder, fn () => jnibridge_load_library($library));
?>
--EXPECTF--
%d.%d
hosted: 1
embedded: 1
Cannot load FOLDER/libvariable.so: it uses a symbol that none of its dependencies has (%sabsent)
