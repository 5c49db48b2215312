--TEST--
Each program that an inliner can break prints the same afterwards
--EXTENSIONS--
zlib
--FILE--
<?php
require __DIR__ . '/inliner.inc';

function huge_program(string $name, string $body, string $calls): string
{
    return "public class $name {
        static class A { private static int x; }
        static int f(int r) { $body return r; }
        public static void main(String[] args) { System.out.println($calls); }
    }";
}

$branch = str_repeat('r=A.x=r;', 6540);
$names = array_map(fn ($path) => basename($path, '.java'), glob(__DIR__ . '/programs/*.java'));
$sources = program_sources(...array_diff($names, ['InterfacePrivate', 'SignedJar'])) + [
    // Each inlined assignment adds a byte, to a branch or a method that is just under its limit.
    'BranchLimit' => huge_program('BranchLimit', "if (r > 0) { $branch }", 'f(9) + " " + f(-1)'),
    'CodeLimit' => huge_program('CodeLimit', str_repeat('r=A.x=r;', 13100), 'f(9)'),
];
$classes = compiled($sources);
$jars = [];
foreach (array_keys($sources) as $name) {
    $jars[$name] = jar_of(classes_of($name, $classes));
}

$later = compiled(program_sources('InterfacePrivate', 'Compound'), 'javac 9');
$jars['InterfacePrivate'] = jar_of(classes_of('InterfacePrivate', $later));
$jars['Compound for Java 9'] = jar_of(classes_of('Compound', $later));

$eclipse = compiled(program_sources('Compound', 'CtorMarker', 'HandleToAccessor', 'UnusedResult'), 'ecj 8');
foreach (['Compound', 'CtorMarker', 'HandleToAccessor', 'UnusedResult'] as $name) {
    $jars["$name by ecj"] = jar_of(classes_of($name, $eclipse));
}

$release = classes_of('MultiRelease', $classes) + ['META-INF/MANIFEST.MF' => "Multi-Release: true\n"];
$versioned = fn (string $name, string $bytes) => jar_of($release + ["META-INF/versions/9/$name.class" => $bytes]);
$owner = $classes['MultiRelease$A.class'];
$jars['MultiRelease'] = $versioned('MultiRelease', $classes['MultiRelease.class']);
$jars['MultiRelease with two like owners'] = $versioned('MultiRelease$A', $owner);
$jars['MultiRelease with two unlike owners'] = $versioned('MultiRelease$A', str_replace("\1\0\1x", "\1\0\1y", $owner));

$outside = ['OutsideCaller$Out.class' => $classes['OutsideCaller$Out.class']];
$jars['OutsideCaller'] = jar_of(array_diff_key(classes_of('OutsideCaller', $classes), $outside));
echo 'OutsideCaller withheld: ', summary_of(inlined($jars['OutsideCaller'])), "\n";

ksort($jars);
foreach (compare_programs($jars, ['OutsideCaller' => ['classpath' => [jar_of($outside)]]]) as $name => $report) {
    $expected = file_get_contents(__DIR__ . '/programs/' . explode(' ', $name)[0] . '.expected');
    echo "$name: ", summary_of($report), $report['output'] === $expected ? "\n" : ", printing {$report['output']}";
}
?>
--EXPECT--
OutsideCaller withheld: 0 of 1 gone; missing-caller
Annotated: 2 of 2 gone
BranchLimit: 0 of 1 gone; size-limit
CodeLimit: 0 of 1 gone; size-limit
Compound: 8 of 8 gone
Compound by ecj: 12 of 12 gone
Compound for Java 9: 8 of 8 gone
CtorMarker: 1 of 1 gone
CtorMarker by ecj: 2 of 2 gone
DefaultMethod: 0 of 1 gone; overriding
FieldHiding: 3 of 3 gone
HandWritten: 0 of 0 gone
HandleToAccessor: 3 of 3 gone
HandleToAccessor by ecj: 1 of 3 gone; method-handle
HandleToTarget: 0 of 1 gone; method-handle
InterfacePrivate: 0 of 1 gone; public
ManyLocals: 1 of 1 gone
MultiRelease: 1 of 1 gone
MultiRelease with two like owners: 2 of 2 gone
MultiRelease with two unlike owners: 0 of 2 gone; duplicate-class
NamedMarker: 0 of 1 gone; named-in-string
NativeTarget: 1 of 1 gone
NewerJdkMethod: 0 of 1 gone; overriding
Offsets: 1 of 1 gone
OutsideCaller: 0 of 1 gone; outside-caller
Overridden: 0 of 1 gone; overriding
PrivateRivals: 1 of 3 gone; overriding
ProtectedMember: 0 of 3 gone; protected
ReflectAccessor: 0 of 1 gone; named-in-string
SerialConstructor: 0 of 1 gone; serialization
SerialReadResolve: 0 of 1 gone; serialization
SerialUid: 0 of 3 gone; serialization
SerialWriteObject: 0 of 2 gone; serialization
SuperCall: 0 of 1 gone; super-call
Synchronized: 2 of 2 gone
UnusedResult: 4 of 4 gone
UnusedResult by ecj: 4 of 5 gone; missing-caller
