--TEST--
Arguments arrive in registers, on the stack and through libffi, and narrow results come back right
--FILE--
<?php
require __DIR__ . '/host.inc';

$parameters = fn (int $groups) => implode(', ', array_map(
    fn (int $n) => "byte b$n, float f$n, long j$n, double d$n, char c$n",
    range(1, $groups),
));
$arguments = fn (int $groups) => array_merge(...array_map(
    fn (int $n) => [-$n, $n + 0.5, $n << 40, $n + 0.25, chr(64 + $n)],
    range(1, $groups),
));
jnibridge_declare("package host; class Signatures {
    static native String groups1({$parameters(1)});
    static native String groups2({$parameters(2)});
    static native String groups5({$parameters(5)});
    static native String groups7({$parameters(7)});
    static native float lastFloat({$parameters(7)});
    static native byte lastByte({$parameters(7)});
    static synchronized native float half(float number);
    static native short difference(short first, byte second, boolean negates, int third);
    static native boolean truth(int number);
}");
jnibridge_load_library(fixture_library('host_signatures'));
$class = jnibridge_class('host.Signatures');

// The first call of a method links it; the second takes the direct path.
foreach ([1, 2] as $call) {
    foreach ([1, 2, 5, 7] as $groups) {
        $expected = vsprintf(str_repeat('%d %g %d %g %s; ', $groups), array_map(
            fn ($value) => is_string($value) ? ord($value) : $value,
            $arguments($groups),
        ));
        echo $class->{"groups$groups"}(...$arguments($groups)) === $expected ? 'right ' : 'wrong ';
    }
    echo json_encode([
        $class->lastFloat(...$arguments(7)), $class->lastByte(...$arguments(7)), $class->half(-3.0),
        $class->difference(-300, -100, true, 1000), $class->truth(2), $class->truth(256),
    ]), "\n";
}
?>
--EXPECT--
right right right right [7.5,-7,-1.5,1200,true,false]
right right right right [7.5,-7,-1.5,1200,true,false]
