--TEST--
A call becomes what the compiler would write for a package member, and nothing of the accessor is left
--EXTENSIONS--
zlib
--FILE--
<?php
require __DIR__ . '/inliner.inc';

$classes = compiled(['Shapes' => <<<'JAVA'
    public class Shapes {
        static class A {
            private int x;
            private static long y;
            private int untouched;
            private A() { }
            private int m(int i) { return i; }
            int own() { return m(1); }
        }
        static int read(A a) { return a.x; }
        static void write(A a) { a.x = 1; A.y = 1; }
        static int writeAndUse(A a) { return a.x = 1; }
        static int increment(A a) { return a.x++; }
        static int compound(A a, int i) { return a.x += i; }
        static int forward(A a) { return a.m(1); }
        static A make() { return new A(); }
        static int lines(A a) {
            a.x += 1;
            int later = a.x;
            return later;
        }
    }
    class Base { }
    class Derived extends Base {
        private int x;
        class In { int go() { return x; } }
    }
    JAVA]);
$shapes = classes_of('Shapes', $classes);
$jar = jar_of($shapes);
$report = inlined($jar);
$after = zip_contents(file_get_contents($report['jar']));

foreach (['read', 'write', 'writeAndUse', 'increment', 'compound', 'forward', 'make'] as $method) {
    echo "$method: ", implode(', ', instructions_of($after['Shapes.class'], $method)), "\n";
}
echo 'own: ', implode(', ', instructions_of($after['Shapes$A.class'], 'own')), "\n";
$methods = array_column(jnibridge_class_file($after['Shapes.class'])['methods'], 'code', 'name');
echo 'lines: ', json_encode($methods['lines']['lines']), "\n";
$listing = output_of([jdk_tool('javap'), '-l', '-cp', $report['jar'], 'Shapes']);
echo 'later: ', preg_match('/(\d+) +(\d+) +\d+ later/', $listing, $range) ? "from $range[1] for $range[2]" : '', "\n";

$owner = jnibridge_class_file($after['Shapes$A.class']);
foreach ([...$owner['fields'], ...$owner['methods']] as $member) {
    echo ltrim(implode(' ', [...$member['modifiers'], $member['name']])), '; ';
}
echo "\nwidened: ", implode(' ', array_column($report['widened'], 'name')), "\n";
echo 'entries: ', implode(' ', array_keys($after)), '; removed: ', implode($report['removed_classes']), "\n";
echo 'left in constants: ', (int) preg_match('/access\$|Shapes\$1/', implode($after)), "\n";
$counts = array_flip(['accessors', 'constructors', 'methods', 'classes', 'call_sites']);
echo json_encode(array_intersect_key($report, $counts)), "\n";
var_dump($report['bytes'] === ['before' => strlen(implode($shapes)), 'after' => strlen(implode($after))]);

echo "-- patterns\n";
foreach (['Shapes', 'Shapes.A', 'Shapes$A#x', '*#access$000', 'Sha*A#<init>', 'Shapes#x', 'Shape'] as $pattern) {
    $kept = inlined($jar, keep: [$pattern]);
    echo "$pattern: ", summary_of($kept), $kept['unmatched_patterns'] ? '; unmatched' : '', "\n";
}

echo "-- an attribute that may refer to any constant\n";
$odd = str_replace('SourceFile', 'SecretFile', $shapes);
$kept = inlined(jar_of($odd));
echo summary_of($kept), '; classes removed: ', count($kept['removed_classes']), "\n";

echo "-- a table that cannot be moved\n";
echo summary_of(inlined(jar_of(str_replace('LineNumberTable', 'LineNumberSable', $shapes)))), "\n";

echo "-- a class from the future\n";
$future = array_map(fn ($class) => substr_replace($class, "\0\x63", 6, 2), $shapes);
echo summary_of(inlined(jar_of($future))), "\n";

echo "-- a supertype that is not known\n";
$derived = jar_of(classes_of('Derived', $classes));
echo inlined($derived)['kept'][0]['message'], "\n";
echo summary_of(inlined($derived, classpath: [jar_of(classes_of('Base', $classes)), $derived])), "\n";

echo "-- a copy on the class path\n";
echo summary_of(jnibridge_inline_accessors([$jar => "$jar.out"], [jar_of($classes)], dryRun: true)), "\n";

echo "-- a result that fails its check\n";
$afterMaxStack = "\0\1\0\0\0\5\x2a\xb8";
$classes['Shapes.class'] = str_replace("\0\1$afterMaxStack", "\0\0$afterMaxStack", $classes['Shapes.class']);
$broken = jar_of($classes);
show_thrown(fn () => jnibridge_inline_accessors([$broken => "$broken.out"]));
echo implode(' ', scandir(dirname($broken))), "\n";
?>
--EXPECTF--
read: aload_0, getfield x, ireturn
write: aload_0, iconst_1, putfield x, lconst_1, putstatic y, return
writeAndUse: aload_0, iconst_1, dup_x1, putfield x, ireturn
increment: aload_0, dup, getfield x, dup_x1, iconst_1, iadd, putfield x, ireturn
compound: aload_0, iload_1, istore_2, dup, getfield x, iload_2, iadd, dup_x1, putfield x, ireturn
forward: aload_0, iconst_1, invokevirtual m, ireturn
make: new, dup, invokespecial <init>, areturn
own: aload_0, iconst_1, invokevirtual m, ireturn
lines: {"0":18,"12":19,"17":20}
later: from 17 for 2
x; static y; private untouched; <init>; final m; own; 
widened: x y <init> m
entries: Shapes$A.class Shapes.class; removed: Shapes$1
left in constants: 0
{"accessors":{"before":6,"after":0},"constructors":{"before":1,"after":0},"methods":{"before":19,"after":12},"classes":{"before":3,"after":2},"call_sites":10}
bool(true)
-- patterns
Shapes: 0 of 7 gone; pattern
Shapes.A: 0 of 7 gone; pattern
Shapes$A#x: 3 of 7 gone; pattern
*#access$000: 6 of 7 gone; pattern
Sha*A#<init>: 6 of 7 gone; pattern
Shapes#x: 7 of 7 gone; unmatched
Shape: 7 of 7 gone; unmatched
-- an attribute that may refer to any constant
7 of 7 gone; classes removed: 0
-- a table that cannot be moved
0 of 7 gone; unusual-code
-- a class from the future
0 of 7 gone; class-version
-- a supertype that is not known
the supertype Base is not on the class path
1 of 1 gone
-- a copy on the class path
0 of 7 gone; duplicate-class
-- a result that fails its check
JniBridge\FormatException: Bad class file %s/in.jar!/Shapes.class at offset %d: an instruction finds the wrong types, or no room, on the stack, in read; this is the check of the inlined class, and nothing was written
. .. in.jar
