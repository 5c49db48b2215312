--TEST--
A bad option is refused before it can end the process, and a running JVM keeps its options
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$bad = ['-Xmx1k', '-XX:+NoSuchFlag', 'Xmx1g', '-cp', '-Djava.class.path=.', '--add-opens', "-Da\0b", 1];
foreach ($bad as $option) {
    show_thrown(fn () => jnibridge_jvm_start([], [$option]));
}
$setting = ini_get('jnibridge.jvm_options');
ini_set('jnibridge.jvm_options', '-Da="b');
show_thrown(fn () => jnibridge_jvm_start());
show(jnibridge_jvm_info());

ini_set('jnibridge.jvm_options', "$setting  -Dspaced='a b'");
jnibridge_jvm_start([], ['-Xmx64m', '-XX:+UseParallelGC', '-Dword=café']);
show([java('java.lang.System')->getProperty('spaced'), java('java.lang.System')->getProperty('word')]);
$info = jnibridge_jvm_info();
show(array_slice($info['options'], -4));
show($info['heap']['used'] <= $info['heap']['committed'] && $info['heap']['max'] <= 64 << 20);
show($info['version'] === java('java.lang.System')->getProperty('java.version') && is_dir("{$info['home']}/lib"));

jnibridge_jvm_start();
jnibridge_jvm_start([], ['-Xmx64m']);
show_thrown(fn () => jnibridge_jvm_start([], ['-Xmx128m']));
?>
--EXPECTF--
ValueError: The JVM rejects the options "%S-Xmx1k": Error occurred during initialization of VM
Too small %s
ValueError: The JVM rejects the options "%S-XX:+NoSuchFlag": Unrecognized VM option 'NoSuchFlag'%A
ValueError: Bad JVM option "Xmx1g": a JVM that PHP starts has no such option
ValueError: Bad JVM option "-cp": give the class path to jnibridge_jvm_start() or jnibridge.classpath
ValueError: Bad JVM option "-Djava.class.path=.": give the class path to jnibridge_jvm_start() or jnibridge.classpath
ValueError: Bad JVM option "--add-opens": it needs a value
ValueError: jnibridge_jvm_start(): Argument #2 ($options) must not contain any null bytes
TypeError: jnibridge_jvm_start(): Argument #2 ($options) must contain only strings, int found
ValueError: jnibridge.jvm_options has an unclosed ": -Da="b
null
["a b","café"]
["-Dspaced=a b","-Xmx64m","-XX:+UseParallelGC","-Dword=café"]
true
true
JniBridge\JniError: The JVM is already running without the option "-Xmx128m", and options apply only at its start; it has %s
