--TEST--
A ClassPath lists and reads the classes of jars, jmods and folders, and the first definition wins
--EXTENSIONS--
zlib
pcntl
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';
require __DIR__ . '/../support/zip.inc';

use JniBridge\ClassPath;

$folder = temporary_folder();
write_file("$folder/my classes/a/First.class", 'from the folder');
write_file("$folder/Secret.class", 'outside');
symlink("$folder/my classes", "$folder/my classes/a/loop");
$classes = ['a/First.class' => 'from the jar', 'a/Outer$Inner.class' => 'inner', 'é/😀.class' => 'accents'];
$others = ['module-info.class' => '', 'META-INF/versions/9/a/First.class' => '', 'a/notes.txt' => ''];
$others['a/Bad.class'] = ['content' => 'x', 'crc' => 0];
write_file("$folder/é.jar", "#!/bin/sh\n" . zip_bytes($classes + $others));
write_file("$folder/m.jmod", "JM\1\0" . zip_bytes(['classes/m/M.class' => 'from the jmod'], zip64: true));

$classpath = new ClassPath(["$folder/my classes", "$folder/é.jar", "$folder/m.jmod", "$folder/é.jar"]);
echo implode(' ', $classpath->names()), "\n";
foreach (['a.First', 'a/First', 'a.Outer.Inner', 'é.😀', 'm.M', 'a.Missing', '../Secret', '', "a.First\0"] as $name) {
    echo json_encode($name, JSON_UNESCAPED_SLASHES | JSON_UNESCAPED_UNICODE), ': ';
    echo $classpath->read($name) ?? 'null', "\n";
}
show_thrown(fn () => $classpath->read('a.Bad'));
show_thrown(fn () => new ClassPath(["$folder/missing.jar"]));
show_thrown(fn () => new ClassPath(["$folder/Secret.class"]));
show_thrown(fn () => clone $classpath);

echo "-- open_basedir\n";
symlink("$folder/Secret.class", "$folder/my classes/Link.class");
$code = '(new JniBridge\ClassPath([$argv[1]]))->read("Link");';
foreach (["$folder/my classes", $folder] as $path) {
    $result = run_program([...php_command(['open_basedir' => "$folder/my classes"]), '-r', $code, $path]);
    echo preg_match('/JniError: (.* is outside open_basedir)/', $result['output'], $match) ? $match[1] : 'read', "\n";
}

echo "-- two processes read one open jar\n";
$math = new ClassPath([debian_jar('commons-math3')]);
$digest = fn () => md5(implode(array_map($math->read(...), $math->names())));
$expected = $digest();
$child = pcntl_fork();
$same = $digest() === $expected;
if ($child === 0) {
    exit($same ? 0 : 1);
}
pcntl_waitpid($child, $status);
var_dump($same, $status);
?>
--EXPECTF--
a.First a.Outer$Inner é.😀 a.Bad m.M
"a.First": from the folder
"a/First": from the folder
"a.Outer.Inner": inner
"é.😀": accents
"m.M": from the jmod
"a.Missing": null
"../Secret": null
"": null
"a.First\u0000": null
JniBridge\FormatException: Bad entry a/Bad.class in %s/é.jar at offset 332: its checksum is wrong
RuntimeException: Cannot read %s/missing.jar: No such file or directory
JniBridge\FormatException: Bad archive %s/Secret.class at offset 7: it does not end as a zip archive does, so it is cut short or is no jar
Error: Trying to clone an uncloneable object of class JniBridge\ClassPath
-- open_basedir
%s/my classes/Link.class is outside open_basedir
%s is outside open_basedir
-- two processes read one open jar
bool(true)
int(0)
