--TEST--
Names in class files cannot become code in the stubs, nor clash
--FILE--
<?php
require __DIR__ . '/../support/command.inc';

/** A public class with public static native methods, each [name, descriptor, generic signature]. */
function class_file(string $name, string $superclass, array $methods = []): string
{
    $pool = [];
    $text = function (string $text) use (&$pool): int {
        return array_push($pool, pack('Cn', 1, strlen($text)) . $text);
    };
    $class = function (string $name) use (&$pool, $text): int {
        $entry = pack('Cn', 7, $text($name));
        return array_push($pool, $entry);
    };
    $body = pack('n*', 0x21, $class($name), $class($superclass), 0, 0, count($methods));
    foreach ($methods as [$method, $descriptor, $signature]) {
        $body .= pack('n5Nn', 0x109, $text($method), $text($descriptor), 1, $text('Signature'), 2, $text($signature));
    }
    return "\xCA\xFE\xBA\xBE" . pack('n*', 0, 52, count($pool) + 1) . implode($pool) . $body . "\0\0";
}

$folder = temporary_folder();
$classes = [
    'x/a' => ['x/A', [
        ['(){} echo 1 #', '()V', '()V'],
        ['__get', '()V', '()V'],
        ['größe', "(Lx/*/'\n@param?>;)V", 'not a signature'],
        ['generic', '(I)V', '(T*/ exit /*;)Lx/a<TT;>;'],
    ]],
    'x/A' => ['x/a', []],
    'x/Int' => ['java/lang/Object', []],
    "x/it's" => ['java/lang/Object', []],
    'Echo' => ['java/lang/Object', []],
];
foreach ($classes as $name => [$superclass, $methods]) {
    write_file("$folder/in/$name.class", class_file($name, $superclass, $methods));
}

// With no JVM, the JDK's classes are left out.
show_command(['stubs', 'in'], folder: $folder, settings: ['jnibridge.enable' => 0]);
echo implode(' ', array_map('basename', glob("$folder/jnibridge-stubs/classes/*"))), "\n";
echo strstr(file_get_contents("$folder/jnibridge-stubs/classes/x.a_2.php"), 'namespace JavaClass');
?>
--EXPECTF--
Wrote stubs of 4 classes to jnibridge-stubs
! Leaving out the JDK's classes: %s
! Not found, so typed as mixed: java.lang.Object, x.*.'\n@param?>. Add their jars to --classpath.
exit 0
Echo_.php x.A.php x.Int_.php x.a_2.php
namespace JavaClass\x {
    /**
     * The constructors and static members of x.a.
     *
     * @property-read mixed $class
     */
    interface a_2 extends \JniBridge\JavaClass
    {
        /**
         * - void größe(___param_>)
         *
         * @param mixed $argument1
         * @return void
         * @phpstan-impure
         */
        public function größe($argument1);

        /**
         * - a<Object> generic(Object)
         *
         * @param mixed $argument1
         * @return \Java\x\a_2
         * @phpstan-return __benevolent<\Java\x\a_2|null>
         * @phpstan-impure
         */
        public function generic($argument1);
    }
}
