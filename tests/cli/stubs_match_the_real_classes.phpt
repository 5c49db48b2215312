--TEST--
Each stub has the name, kind, parent and constants that its class has at run time
--FILE--
<?php
require __DIR__ . '/../support/command.inc';

$folder = temporary_folder();
echo run_command(['stubs', '--runtime=jvm', '-o', $folder, fixture_classes('cli')])['errors'];
jnibridge_jvm_start([fixture_classes('cli')]);

$files = glob("$folder/classes/*");
foreach ($files as $file) {
    $class = new ReflectionClass(strtr(basename($file, '.php'), '.', '\\'));
    $stub = file_get_contents($file);
    $declaration = match (true) {
        $class->isInterface() => 'interface',
        $class->isFinal() => 'final class',
        $class->isAbstract() => 'abstract class',
        default => 'class',
    };
    $parent = $class->isInterface() ? '' : $class->getParentClass()->name;
    if (!str_contains($stub, "    $declaration {$class->getShortName()} extends \\$parent")) {
        echo "$class->name is really a $declaration that extends $parent\n";
    }
    preg_match_all('/ const (\w+)/', $stub, $constants);
    foreach ($constants[1] as $constant) {
        echo $class->hasConstant($constant) ? '' : "$class->name really has no $constant\n";
    }
}
var_dump(count($files) > 300);
?>
--EXPECT--
bool(true)
