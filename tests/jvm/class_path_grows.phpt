--TEST--
The class path takes jars, folders and folder/*, before and after the start, whatever their names
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$folder = temporary_folder();
$names = fn () => str_replace($folder, '', jnibridge_jvm_info()['classpath']);
$class = fn (string $name) => file_get_contents(fixture_classes('jvm') . "/fixture/$name.class");
write_file("$folder/first/fixture/Natives.class", $class('Natives'));
write_file("$folder/mes données: 100%/fixture/Optional.class", $class('Optional'));
write_file("$folder/here/fixture/Work.class", $class('Work'));
write_file("$folder/jars/notes.txt", 'not a jar');
copy(debian_jar('h2'), "$folder/jars/b é.JAR");
copy(debian_jar('commons-math3'), "$folder/jars/a.jar");
write_file("$folder/cut.jar", file_get_contents(debian_jar('h2'), length: 100_000));

foreach (["$folder/missing.jar", "$folder/missing/*", "$folder/cut.jar", "$folder/jars/notes.txt", ''] as $entry) {
    show_thrown(fn () => jnibridge_jvm_start(["$folder/here", $entry]));
}
show(jnibridge_jvm_info());

chdir("$folder/here");
ini_set('jnibridge.classpath', "$folder/first::../first");
jnibridge_jvm_start(["$folder/mes données: 100%"]);
show($names());
show([java('fixture.Natives')->class->getName(), java('fixture.Optional')->new()->use('a')]);

jnibridge_jvm_start(['../jars/*', "$folder/first/"]);
show($names());
show(java('org.h2.Driver')->load()->getMajorVersion());
// A shared JVM's properties are not one request's.
show(str_ends_with(java('java.lang.System')->getProperty('java.class.path'), 'b é.JAR') !== is_jvm_shared());

// The working directory is not on the class path until it is put there.
$code = 'echo thrown(fn () => java("fixture.Work"))::class, "\n"; jnibridge_jvm_start(["."]); java("fixture.Work");';
$result = run_program([...php_command(), '-r', "require '" . __DIR__ . "/jvm.inc'; $code"], '', "$folder/here");
echo $result['output'], $result['status'], "\n";
?>
--EXPECTF--
JniBridge\LinkError: The class path entry "%s/missing.jar" does not exist
JniBridge\LinkError: Cannot list the class path folder %s/missing/: No such file or directory
JniBridge\FormatException: The class path entry %s/cut.jar is not a jar, or is cut short
JniBridge\FormatException: The class path entry %s/notes.txt is not a jar, or is cut short
JniBridge\LinkError: The class path entry "" does not exist
null
["/first","/mes données: 100%"]
["fixture.Natives","a!"]
["/first","/mes données: 100%","/jars/a.jar","/jars/b é.JAR"]
2
true
JniBridge\LinkError
0
