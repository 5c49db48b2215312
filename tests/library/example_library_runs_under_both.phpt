--TEST--
The example library prints the same under jnibridge and under java
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';

$folder = dirname(fixture_library('words'));
$example = PROJECT_ROOT . '/examples/hosted/words';
$classes = temporary_folder();
echo run_program([jdk_tool('javac'), '-d', $classes, "$example/example/Words.java"])['errors'];

$php = run_program([...php_command(['jnibridge.library_path' => $folder]), "$example/words.php", $classes]);
$java = run_program([jdk_tool('java'), '-Xcheck:jni', "-Djava.library.path=$folder", '-cp', $classes, 'example.Words']);
echo $php['output'], $php['errors'];
var_dump($php['output'] === $java['output']);
?>
--EXPECT--
4 words
1: one
2: library
3: two
4: runtimes
one|library|two|runtimes
there is no text
bool(true)
