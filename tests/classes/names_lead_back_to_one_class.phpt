--TEST--
A PHP name leads to one Java class, or to an error that says why not
--EXTENSIONS--
tokenizer
--FILE--
<?php
require __DIR__ . '/classes.inc';

$classes = ['Plain_Name', 'Outer_In', 'Foo', 'FOO', 'Print', 'Match', 'Match_', 'Scala$', 'No$Outer', 'Größe'];
$source = 'package my_pack; public class Outer { public static class In {} public static class In_Side {'
    . ' public static class Deep {} } } ' . implode(' ', preg_filter('/.+/', 'class $0 {}', $classes));
$folder = compile_classes(['Outer.java' => $source]);

show_in_both_runtimes(<<<'PHP'
    foreach (['Plain_Name', 'Outer_In_Side', 'Outer_In_Side_Deep', 'Print_', 'Scala_', 'No_Outer', 'Größe'] as $name) {
        echo $name, ' is ', class_exists('Java\my_pack\\' . $name) ? jnibridge_jvm_class('Java\my_pack\\' . $name) : 'absent', "\n";
    }
    foreach (['Foo', 'FOO', 'Outer_In', 'Match_'] as $name) {
        show_thrown(fn () => new ('Java\my_pack\\' . $name)());
    }

    // Their objects have classes all the same.
    $one = jnibridge_alloc(jnibridge_jvm_class('my_pack.Foo'));
    $other = jnibridge_alloc(jnibridge_jvm_class('my_pack.FOO'));
    echo $one::class, ' ', $other::class, ' ', jnibridge_jvm_class($other::class), "\n";
    show($one instanceof $other, $one instanceof Java\my_pack\Foo);

    $absent = ['', 'my_pack', 'my_pack\\', 'my_pack\Print', 'my_pack\Outer_', 'my_pack\\\\Outer', 'int', str_repeat('a_', 40000)];
    show(array_filter($absent, fn ($name) => class_exists('Java\\' . $name) || interface_exists('Java\\' . $name)));
    show_thrown(fn () => new Java\my_pack\Absent());
    echo thrown(fn () => Java\my_pack\Outre::run())->getPrevious()->getMessage(), "\n";
    PHP, $folder);

// Every word that this PHP reserves is escaped.
$words = array_map(strtolower(...), preg_filter('/^T_(LOGICAL_)?/', '', array_keys(get_defined_constants())));
$words = [...$words, 'die', 'bool', 'false', 'float', 'int', 'iterable', 'mixed', 'never', 'null', 'object', 'parent'];
$words = array_map(ucfirst(...), array_unique([...$words, 'self', 'true', 'void', 'resource', 'numeric', 'record']));
jnibridge_declare('package words; ' . implode(' ', preg_filter('/.+/', 'class $0 {}', $words)));
foreach ($words as $word) {
    $name = substr(jnibridge_alloc("words.$word")::class, strlen('Jni\words\\'));
    $expected = jnibridge_lint("<?php class $word {}") ? "{$word}_" : $word;
    echo $name === $expected ? '' : "$word is $name\n";
}
show(count($words) > 100);
?>
--EXPECT--
Plain_Name is my_pack.Plain_Name
Outer_In_Side is my_pack.Outer$In_Side
Outer_In_Side_Deep is my_pack.Outer$In_Side$Deep
Print_ is my_pack.Print
Scala_ is my_pack.Scala$
No_Outer is my_pack.No$Outer
Größe is my_pack.Größe
JniBridge\LinkError: Java\my_pack\Foo could mean more than one Java class, as PHP ignores case and has _ for $; name one as jnibridge_jvm_class('my_pack.Foo')
JniBridge\LinkError: Java\my_pack\FOO could mean more than one Java class, as PHP ignores case and has _ for $; name one as jnibridge_jvm_class('my_pack.FOO')
JniBridge\LinkError: Java\my_pack\Outer_In could mean more than one Java class, as PHP ignores case and has _ for $; name one as jnibridge_jvm_class('my_pack.Outer_In')
JniBridge\LinkError: Java\my_pack\Match_ could mean more than one Java class, as PHP ignores case and has _ for $; name one as jnibridge_jvm_class('my_pack.Match')
Java\my_pack\Foo@N Java\my_pack\FOO@N my_pack.FOO
false false
[]
Error: Class "Java\my_pack\Absent" not found
Class my_pack.Outre not found; did you mean my_pack.Outer?
true
