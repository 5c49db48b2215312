--TEST--
bin/jnibridge class prints what javap -c -p does, for old and new class versions and for modules
--FILE--
<?php
require __DIR__ . '/javap.inc';
require __DIR__ . '/assembler.inc';

function show(string $what, array $comparison, int $least): void
{
    [$lines, $differences] = $comparison;
    echo "$what: ", $lines < $least ? "only $lines lines" : (implode("\n", $differences) ?: 'agrees'), "\n";
}

show('fixtures', compare_with_javap(fixture_classes('class_file')), 150);
// scripts/compare-class-files compares every jar.
show('lz4-java', compare_with_javap(debian_jar('lz4-java')), 10000);

$folder = temporary_folder();
$subroutines = "\xa8\0\4\xb1\xc4\x3a\1\0\xc9\0\0\0\5\xc4\xa9\1\0\xc8\xff\xff\xff\xef";
write_file("$folder/old/Old.class", class_bytes(version: 45, code: $subroutines));
show('version 45', compare_with_javap("$folder/old"), 10);

$sources = [
    write_file("$folder/module-info.java", 'open module a.b { requires static transitive java.sql;
        exports p to java.sql, java.xml; uses java.lang.Runnable; provides java.lang.Runnable with p.S.R; }'),
    write_file("$folder/p/S.java", 'package p; public sealed interface S { record R() implements S, Runnable {
        public void run() { } } record Q(int x) implements S { } static void m(long first, String second) { } }'),
];
run_program([jdk_tool('javac'), '-g', '-d', "$folder/new", ...$sources]);
show('records', compare_with_javap("$folder/new"), 50);
$module = "$folder/new/module-info.class";
$expected = run_program([jdk_tool('javap'), $module])['output'];
show('a module', differences(run_command(['class', $module])['output'], $expected), 10);

$sealed = jnibridge_class_file(file_get_contents("$folder/new/p/S.class"));
echo json_encode([$sealed['permitted_subclasses'], $sealed['methods'][0]['parameter_names']]), "\n";
echo jnibridge_class_file(class_bytes(version: 69))['major_version'], "\n";
?>
--EXPECT--
fixtures: agrees
lz4-java: agrees
version 45: agrees
records: agrees
a module: agrees
[["p.S$R","p.S$Q"],["first","second"]]
69
