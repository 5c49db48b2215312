--TEST--
Declared from its source or from javap, a class has the members and constants that javac gives it
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';

$classes = temporary_folder();
$sources = glob(__DIR__ . '/sources/*.java');
echo run_program([jdk_tool('javac'), '-encoding', 'UTF-8', '-nowarn', '-d', $classes, ...$sources])['errors'];
$command = [jdk_tool('javap'), '-J-Dfile.encoding=UTF-8', '-J-Dstdout.encoding=UTF-8', '-p'];
$javap = fn (string ...$options) => run_program([...$command, ...$options, ...glob("$classes/*/*/*.class")])['output'];

$source = implode(array_map(file_get_contents(...), $sources));
$texts = [
    'source' => $source,
    'with marks and CRLF' => preg_replace('/^package/m', "\u{feff}package", strtr($source, ["\n" => "\r\n"])),
    'with CR and Latin-1' => "// caf\xe9\r/* \xff\0 */" . strtr($source, "\n", "\r"),
    'javap' => $javap('-constants'),
    'javap -s' => $javap('-s', '-constants'),
];
foreach ($texts as $label => $text) {
    $file = write_file(temporary_folder() . '/All.java', $text);
    $result = run_program([...php_command(), PROJECT_ROOT . '/scripts/compare-declarations', $classes, $file]);
    echo "$label: $result[output]$result[errors]";
}
?>
--EXPECTF--
source: %d classes and %d members compared, 0 differences
with marks and CRLF: %d classes and %d members compared, 0 differences
with CR and Latin-1: %d classes and %d members compared, 0 differences
javap: %d classes and %d members compared, 0 differences
javap -s: %d classes and %d members compared, 0 differences
