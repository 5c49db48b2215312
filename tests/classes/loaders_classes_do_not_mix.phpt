--TEST--
Classes of the script's own loaders work, and two of one name stay apart
--FILE--
<?php
use Java\java\io\File;
use Java\java\net\URLClassLoader;
use Java\java\util\function\IntSupplier;

require __DIR__ . '/classes.inc';

function plugin(int $version): string
{
    return compile_classes(['Plugin.java' => "public class Plugin implements java.util.function.IntSupplier {
        public static final int VERSION = $version;
        public static int twice(int number) { return 2 * number * VERSION; }
        public int getAsInt() { return VERSION; }
        public int meet(Plugin other) { return other.getAsInt(); }
    }"]);
}

function load(string $folder): JniBridge\JavaClass
{
    return jnibridge_jvm_class((new URLClassLoader([(new File($folder))->toURI()->toURL()]))->loadClass('Plugin'));
}

[$first, $second] = [load(plugin(1)), load(plugin(2))];
[$one, $two] = [$first->new(), $second->new()];
show($first->twice(4), $second->twice(4), $one::twice(4), $two::twice(4), $one::VERSION, $two::VERSION);
show($one instanceof IntSupplier, $one instanceof $two, (new $two())->getAsInt(), $two->meet($two));
show(class_exists(Java\Plugin::class), jnibridge_jvm_class($two::class) === $second);
show_thrown(fn () => $one->meet($two));
show(jnibridge_jvm_extend($second, ['getAsInt' => fn () => 9]) instanceof $two);

// The name is for the class path's own.
jnibridge_jvm_start([plugin(3)]);
show(Java\Plugin::VERSION, $one instanceof Java\Plugin);

show_thrown(fn () => jnibridge_jvm_class(Java\java\lang\Integer::TYPE));
show_thrown(fn () => jnibridge_jvm_class($one));
show_thrown(fn () => jnibridge_jvm_class(jnibridge_class('java.lang.String')));
show_thrown(fn () => jnibridge_jvm_class(Jni\java\lang\String_::class));
show_thrown(fn () => jnibridge_jvm_class([]));
?>
--EXPECT--
8 16 8 16 1 2
true false 2 2
false true
TypeError: Plugin.meet(Plugin) matches no method: argument #1 is of another class loader's Plugin. Candidates:
  meet(Plugin)
true
3 false
ValueError: jnibridge_jvm_class(): Argument #1 ($name) must not be the primitive type int
TypeError: jnibridge_jvm_class(): Argument #1 ($name) must be a name, or a java.lang.Class of the JVM, Plugin given
TypeError: jnibridge_jvm_class(): Argument #1 ($name) must be a name, or a java.lang.Class of the JVM, class java.lang.String from the hosted runtime given
JniBridge\LinkError: Jni\java\lang\String_ is not a class of the JVM
TypeError: jnibridge_jvm_class(): Argument #1 ($name) must be a name or a java.lang.Class, array given
