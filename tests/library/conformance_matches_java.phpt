--TEST--
The conformance library prints the same under jnibridge, checked or not, as under java -Xcheck:jni
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';

[$library, $classes] = [fixture_library('conformance'), fixture_classes('library')];
$defined = "$classes/conformance/Defined.class";
$java = run_program([jdk_tool('java'), '-Xcheck:jni', '-cp', $classes, 'conformance.Main', $library, $defined]);
echo 'java: ', $java['status'], ', ', substr_count($java['output'], "\n"), " lines\n";

// Defined.class must not be on the class path.
$folder = temporary_folder();
foreach (['Main', 'Base', 'Derived', 'Named'] as $name) {
    write_file("$folder/conformance/$name.class", file_get_contents("$classes/conformance/$name.class"));
}
$script = sprintf(<<<'PHP'
    jnibridge_load_library('%s', ['%s']);
    jnibridge_register_natives('conformance.Base', ['<init>' => function ($self, int $number, $object) {
        [$self->ownInt, $self->ownObject] = [$number, $object];
    }]);
    jnibridge_class('conformance.Main')->run(file_get_contents('%s'));
    PHP, $library, $folder, $defined);

foreach ([[], ['jnibridge.check' => 1], ['jnibridge.trace' => "$folder/trace"]] as $settings) {
    $php = run_php($script, $settings);
    [$ours, $theirs] = [explode("\n", $php['output']), explode("\n", $java['output'])];
    echo key($settings) ?? 'default', ': ', $ours === $theirs ? 'same' : 'different', "\n";
    foreach (array_diff_assoc($ours, $theirs) as $index => $line) {
        echo "  php:  $line\n  java: ", $theirs[$index] ?? '', "\n";
    }
}

// The trace shows which of jni.h's functions were called.
$settings = run_program([jdk_tool('java'), '-XshowSettings:properties', '-version'])['errors'];
$header = file_get_contents(preg_replace('/.*java\.home = ([^\n]*).*/s', '$1/include/jni.h', $settings));
preg_match_all('/\(JNICALL \*(\w+)\)\s*\(JNIEnv/', $header, $functions);
preg_match_all('/\b([A-Z]\w+)\(/', file_get_contents("$folder/trace"), $called);
$newerThanJava17 = ['IsVirtualThread', 'GetStringUTFLengthAsLong'];
echo 'never called: ', implode(', ', array_diff($functions[1], $called[1], $newerThanJava17)), "\n";

$java = run_program([jdk_tool('java'), '-XX:-CreateCoredumpOnCrash', '-cp', $classes, 'conformance.Main', $library]);
$php = run_php("jnibridge_load_library('$library', ['$classes']); jnibridge_class('conformance.Main')->die();");
foreach ([$java, $php] as ['status' => $status, 'output' => $output, 'errors' => $errors]) {
    var_dump($status !== 0 && preg_match('/last words(?!.*returned)/s', $output . $errors));
}
?>
--EXPECTF--
java: 0, %d lines
default: same
jnibridge.check: same
jnibridge.trace: same
never called: FatalError
bool(true)
bool(true)
