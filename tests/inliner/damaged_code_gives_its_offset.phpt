--TEST--
Damaged code in a class that would change is refused with its offset in the input
--EXTENSIONS--
zlib
--FILE--
<?php
require __DIR__ . '/inliner.inc';

$classes = compiled(['Main' => '
    public class Main {
        static class Owner { private static int x; int other() { return 0x1234; } }
        static int caller(int n) { return n > 0 ? Owner.x : 0x1234; }
    }']);

$sipush = "\x11\x12\x34";
$damages = [
    ['Main$Owner.class', "\xFF\0\0"],
    ['Main$Owner.class', "\xB2\xFF\xFF"],
    ['Main.class', "\xB8\0\0"],
    ['Main.class', "\xA7\x7F\0"],
];
foreach ($damages as [$name, $code]) {
    $jar = jar_of([$name => str_replace($sipush, $code, $classes[$name])] + $classes);
    $message = thrown(fn () => jnibridge_inline_accessors([$jar => "$jar.out"]))->getMessage();
    echo strtr($message, [$jar => 'JAR', 'offset ' . strpos($classes[$name], $sipush) => 'the damage']), "\n";
}
?>
--EXPECT--
Bad class file JAR!/Main$Owner.class at the damage: there is no opcode 255
Bad class file JAR!/Main$Owner.class at the damage: getstatic has bad operands
Bad class file JAR!/Main.class at the damage: invokestatic has bad operands
Bad class file JAR!/Main.class at the damage: goto has bad operands
