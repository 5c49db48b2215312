--TEST--
Names in class files cannot become code in the stubs
--FILE--
<?php
require __DIR__ . '/../support/command.inc';
require __DIR__ . '/stubs.inc';

$folder = temporary_folder();
$classes = [
    'x/a' => ['x/b', [
        ['(){} echo 1 #', '()V', '()V'],
        ['__get', '()V', '()V'],
        ['größe', "(Lx/*/'\n@param?>;)V", 'not a signature'],
        ['generic', '(I)V', '(T*/ exit /*;)Lx/a<TT;>;'],
    ], ['class', 'CLASS', 'list', 'list', 'a = 1; const b']],
    'x/b' => ['x/a', []],
    'x/Int' => ['java/lang/Object', []],
    "x/it's" => ['java/lang/Object', []],
    'Echo' => ['java/lang/Object', []],
];
foreach ($classes as $name => $parts) {
    write_file("$folder/in/$name.class", class_file($name, ...$parts));
}

// With no JVM, the JDK's classes are left out.
show_command(['stubs', '--runtime=host', 'in'], folder: $folder, settings: ['jnibridge.enable' => 0]);
echo implode(' ', array_map('basename', glob("$folder/jnibridge-stubs/classes/*"))), "\n";
echo strstr(file_get_contents("$folder/jnibridge-stubs/classes/Jni.x.a.php"), 'namespace');
echo load_stubs("$folder/jnibridge-stubs");
?>
--EXPECTF--
Wrote stubs of 4 classes to jnibridge-stubs
! Leaving out the JDK's classes: %s
! Not found, so typed as mixed: java.lang.Object, x.*.'\n@param?>. Add their jars to --classpath.
exit 0
Jni.Echo_.php Jni.x.Int_.php Jni.x.a.php Jni.x.b.php
namespace Jni\x {
    /**
     * The Java type x.a.
     *
     * @method static void größe(mixed $argument1)
     *     - void größe(___param_>)
     *
     * @method static \Jni\x\a generic(mixed $argument1)
     *     - a<Object> generic(Object)
     * @phpstan-method static __benevolent<\Jni\x\a|null> generic(mixed $argument1)
     */
    class a extends \JniBridge\JavaInstance
    {
        /** @var int */
        public const list = UNKNOWN;

        private function __construct()
        {
        }
    }
}

namespace JniClass\x {
    /**
     * The constructors and static members of x.a.
     *
     * @property-read mixed $class
     * @property-read int $CLASS
     * @property-read int $list
     *
     * @method void größe(mixed $argument1)
     *     - void größe(___param_>)
     *
     * @method \Jni\x\a generic(mixed $argument1)
     *     - a<Object> generic(Object)
     * @phpstan-method __benevolent<\Jni\x\a|null> generic(mixed $argument1)
     */
    interface a extends \JniBridge\JavaClass
    {
    }
}
Jni\Echo_ extends JniBridge\JavaInstance
Jni\x\Int_ extends JniBridge\JavaInstance
Jni\x\a extends JniBridge\JavaInstance
Jni\x\b extends JniBridge\JavaInstance
