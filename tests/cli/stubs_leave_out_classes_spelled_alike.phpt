--TEST--
Classes that PHP would spell alike get no stubs, and their subclasses take over their members
--FILE--
<?php
require __DIR__ . '/../support/command.inc';
require __DIR__ . '/stubs.inc';

$folder = temporary_folder();
$classes = [
    'in/x/Base' => ['java/lang/Object'],
    'in/x/a' => ['x/Base', [['make', '()Lx/a;', '()Lx/a;']], ['SIZE']],
    'in/x/Child' => ['x/a'],
    'in/x/Map$Entry' => ['java/lang/Object'],
    'in/x/Map_Entry' => ['java/lang/Object'],
    'in/x/List' => ['java/lang/Object'],
    'in/x/List_' => ['java/lang/Object'],
    'more/x/A' => ['java/lang/Object'],
];
foreach ($classes as $path => $parts) {
    write_file("$folder/$path.class", class_file(strstr($path, 'x/'), ...$parts));
}

// x.A is never written, yet at run time it takes the name of x.a.
$words = ['stubs', '--runtime=jvm', '--classpath=more', 'in'];
show_command($words, folder: $folder, settings: ['jnibridge.enable' => 0]);
echo load_stubs("$folder/jnibridge-stubs");
$stub = file_get_contents("$folder/jnibridge-stubs/classes/Java.x.Child.php");
echo implode("\n", preg_grep('/@method static|const /', explode("\n", $stub))), "\n";

$result = run_command([...$words, '--json'], folder: $folder, settings: ['jnibridge.enable' => 0]);
echo implode(' ', json_decode($result['output'])->unnamed), "\n";
?>
--EXPECTF--
Wrote stubs of 2 classes to jnibridge-stubs
! Leaving out the JDK's classes: %s
! Not found, so typed as mixed: java.lang.Object. Add their jars to --classpath.
! Spelled like another class, so with no PHP name and no stub: x.List, x.List_, x.Map$Entry and 2 more.
exit 0
Java\x\Base extends JniBridge\JavaInstance
Java\x\Child extends Java\x\Base
     * @method static \JniBridge\JavaObject make()
        public const SIZE = UNKNOWN;
x.List x.List_ x.Map$Entry x.Map_Entry x.a
