--TEST--
Other autoloaders keep their classes, and a runtime that cannot start says so
--FILE--
<?php
require __DIR__ . '/classes.inc';

$script = <<<'PHP'
    spl_autoload_register(function (string $name): void {
        if ($name === 'Java\Coffee' || $name === 'Java\Bean' || $name === 'Other') {
            eval($name === 'Other' ? 'class Other {}' : 'namespace Java; class ' . substr($name, 5) . ' {}');
        }
    }, prepend: true);
    echo json_encode([class_exists(Java\Coffee::class), jnibridge_jvm_info() === null]), "\n";
    echo json_encode([class_exists(Java\java\util\ArrayList::class), class_exists(Java\no\Such::class)]), "\n";
    echo json_encode([class_exists(Java\Bean::class), class_exists('Other'), count(spl_autoload_functions())]), "\n";
    show_thrown(fn () => new Java\java\util\LinkedList());
    PHP;
foreach ([[], ['jnibridge.enable' => '0'], ['jnibridge.java_home' => '/no/such/home']] as $settings) {
    $result = run_php($script, $settings);
    echo $result['output'], $result['errors'], "\n";
}

// A class of the script's own keeps its name.
eval('namespace Java\java\util; class BitSet {}');
$bits = jnibridge_jvm_class('java.util.BitSet')->new();
show($bits instanceof Java\java\util\BitSet, $bits instanceof Java\java\lang\Cloneable, $bits->size());
?>
--EXPECTF--
[true,true]
[true,false]
[true,true,1]
nothing thrown

[true,true]
[false,false]
[true,true,1]
JniBridge\JniError: Native code is disabled for the cli SAPI by jnibridge.enable=0; set jnibridge.enable=1 in php.ini

[true,true]
[false,false]
[true,true,1]
JniBridge\LinkError: No JVM found: jnibridge.java_home is /no/such/home%s

false true 64
