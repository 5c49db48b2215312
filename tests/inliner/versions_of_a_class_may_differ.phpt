--TEST--
A call keeps its meaning when the versions of a class in a multi-release jar resolve it differently
--EXTENSIONS--
zlib
--FILE--
<?php
require __DIR__ . '/inliner.inc';

function program(string $name, string $superclass, string $members, string $printed): string
{
    return "public class $name extends $superclass {
        $members
        public static void main(String[] arguments) { System.out.println($printed); }
    }";
}

$reader = 'static class Reader { static int read() { return value; } }';
$shared = ['Parent' => "class Parent { private static int value = 1; $reader }"];

// Only the later Hiding has an access$000, which hides that of Parent.
$base = compiled($shared + [
    'Hiding' => program('Hiding', 'Parent', '', 'Parent.Reader.read()'),
    'Inheriting' => program('Inheriting', 'other.Middle', $reader, 'Reader.read()'),
    'other/Middle' => 'package other; public class Middle { protected static int value = 3; }',
]);
$later = compiled($shared + [
    'Hiding' => program('Hiding', 'Parent', "private static int value = 2; $reader", 'Reader.read()'),
    'other/Middle' => 'package other; public class Middle extends Top {}',
    'other/Top' => 'package other; public class Top { public static int value = 4; }',
]);

$manifest = ['META-INF/MANIFEST.MF' => "Multi-Release: true\n"];
$versioned = fn (array $classes) => array_combine(
    preg_filter('/^/', 'META-INF/versions/9/', array_keys($classes)),
    $classes,
);
$reports = compare_programs([
    'Hiding' => jar_of(
        $manifest + classes_of('Parent', $base) + classes_of('Hiding', $base) + $versioned(classes_of('Hiding', $later)),
    ),
    // The field is public by way of the first Middle, and protected in the one that runs.
    'Inheriting' => jar_of(
        $manifest + classes_of('Inheriting', $base) + classes_of('other\/\w+', $later)
            + $versioned(classes_of('other\/Middle', $base)),
    ),
]);
foreach ($reports as $name => $report) {
    echo "$name: ", summary_of($report), ', printing ', $report['output'];
}
?>
--EXPECT--
Hiding: 0 of 2 gone; duplicate-class, printing 2
Inheriting: 0 of 1 gone; duplicate-class, printing 3
