--TEST--
A library with a class path sees its classes, their constants and the JDK, and nothing else
--FILE--
<?php
require __DIR__ . '/host.inc';

jnibridge_load_library(fixture_library('host_first'), [fixture_classes('host')]);
$registry = jnibridge_class('host.Registry');
var_dump($registry->BIG, $registry->WORD, $registry->initialised);
foreach (['host/Registry$Heir', '[[Lhost/Registry;', 'java/util/ArrayList'] as $name) {
    echo $registry->find($name), "\n";
}
foreach (['host/Absent', '[Lhost/Absent;', 'java/lang/Absent', 'host.Registry', 'int', '[V', ''] as $name) {
    echo thrown(fn () => $registry->find($name))->javaClass, "\n";
}
$registry->touch($heir = jnibridge_alloc('host.Registry.Heir'), 'number', false);
var_dump($heir->number);
show_thrown(fn () => $registry->touch($heir, 'absent', false));

$cause = jnibridge_class('java.lang.IllegalStateException')->new('the cause');
$failure = jnibridge_class('host.Registry.Failure')->new(7, 'the message', $cause);
echo $failure, ' / ', $failure->getCause(), "\n";
show_thrown(fn () => $registry->touch($failure, 'absent', false));
?>
--EXPECT--
int(1099511627776)
string(3) "hé"
int(5)
class host.Registry$Heir
class [[Lhost.Registry;
class java.util.ArrayList
java.lang.NoClassDefFoundError
java.lang.NoClassDefFoundError
java.lang.NoClassDefFoundError
java.lang.NoClassDefFoundError
java.lang.NoClassDefFoundError
java.lang.NoClassDefFoundError
java.lang.NoClassDefFoundError
int(1)
Jni\java\lang\NoSuchFieldError: host.Registry$Heir.absent I
host.Registry$Failure: worded in bytecode / java.lang.IllegalStateException: the cause
Jni\java\lang\NoSuchFieldError: host.Registry$Failure.absent I
