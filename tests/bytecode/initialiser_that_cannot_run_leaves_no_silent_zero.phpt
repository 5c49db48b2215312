--TEST--
An initialiser goes on past what the host lacks, and the fields that it would have set have no value
--FILE--
<?php
require __DIR__ . '/half.inc';

$partial = half('Partial');
show($partial->answer(), $partial->before, $partial->untouched, $partial->after);
foreach (['LOG', 'exists', 'derived', 'SIZES'] as $name) {
    echo strstr(thrown(fn () => $partial->$name)->getMessage(), ', since', true), "\n";
}
show_cause(fn () => $partial->exists);
echo thrown(fn () => $partial->describe())::class, "\n";
$partial->derived = 'assigned';
show($partial->describe());

echo thrown(fn () => half('Partial$Broken')->value)->javaClass, "\n";
show_cause(fn () => half('Partial$Broken')->value);

jnibridge_declare('enum Declared { ONE; static final int FIXED = 3; static int computed = work(), plain; }');
$declared = jnibridge_class('Declared');
show($declared->FIXED, $declared->plain, thrown(fn () => $declared->ONE)::class);
show_cause(fn () => $declared->computed);
$declared->computed = 5;
show($declared->computed);
?>
--EXPECT--
42 2 0 42
The field half.Partial.LOG has no value
The field half.Partial.exists has no value
The field half.Partial.derived has no value
The field half.Partial.SIZES has no value
JniBridge\LinkError: The field half.Partial.exists has no value, since its initialiser could not run in full. The host lacks java.io.File.exists()Z, which half.Partial.<clinit>()V needs
JniBridge\LinkError
"assigned"
java.lang.ExceptionInInitializerError
java.lang.NoClassDefFoundError: Could not initialize class half.Partial$Broken
3 0 "JniBridge\\LinkError"
JniBridge\LinkError: The field Declared.computed has no value, since its class is only declared, and has no initialiser to run. Assign it, or give the class's jar to jnibridge_load_library()
5
