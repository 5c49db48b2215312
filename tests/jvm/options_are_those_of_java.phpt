--TEST--
Options are taken as the java command takes them, and the JVM lists no others but the defaults
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$folder = temporary_folder();
$file = write_file("$folder/options", <<<'TEXT'
    # A comment, and then a value that goes on
    -Dfiled="one\ttwo \
        three" # another
    --add-opens
    java.base/java.io=ALL-UNNAMED
    TEXT);
ini_set('jnibridge.jvm_options', ini_get('jnibridge.jvm_options') . ' --add-opens java.base/java.nio=ALL-UNNAMED');
$options = [
    '-server', '-ms32m', '-Xshare:off', '-Djava.system.class.loader=shipped.Loader', '-p', $folder, "@$file",
    '--add-opens', 'java.base/java.util=ALL-UNNAMED', '--add-opens java.base/java.net=ALL-UNNAMED',
    '-XX:VMOptionsFile=' . write_file("$folder/collector", '-XX:+UseParallelGC'),
];
foreach ([['-XshowSettings:vm'], ['-Xshare:dump'], ['--add-opens', '-ea'], ["@$folder/absent"]] as $bad) {
    echo str_replace($folder, '', thrown(fn () => jnibridge_jvm_start([], $bad))->getMessage()), "\n";
}
jnibridge_jvm_start([fixture_classes('library')], $options);
jnibridge_jvm_start([], $options);

$loader = java('java.lang.ClassLoader')->getSystemClassLoader();
show([$loader->getClass()->getName(), java('java.lang.System')->getProperty('filed')]);
$isOpen = fn ($package) => java('java.lang.Object')->class->getModule()->isOpen($package, $loader->getUnnamedModule());
show(array_map($isOpen, ['java.nio', 'java.io', 'java.util', 'java.net', 'java.lang.module']));

$arguments = jnibridge_to_php(java('java.lang.management.ManagementFactory')->getRuntimeMXBean()->getInputArguments());
show([preg_grep('/^-/', $arguments, PREG_GREP_INVERT), in_array('-Xms32m', $arguments), in_array('-Xrs', $arguments)]);

// Such a loader need not know how to grow.
jnibridge_jvm_start([debian_jar('h2')]);
show(java('org.h2.Driver')->load()->getMajorVersion());
?>
--EXPECT--
Bad JVM option "-XshowSettings:vm": a JVM that PHP starts has no such option
Bad JVM option "-Xshare:dump": a JVM that PHP starts has no such option
Bad JVM option "--add-opens": it needs a value
Cannot read the file of JVM options "/absent"
["shipped.Loader","one\ttwo three"]
[true,true,true,true,false]
[[],true,true]
2
