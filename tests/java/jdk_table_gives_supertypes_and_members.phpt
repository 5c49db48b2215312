--TEST--
A JDK class that is not built in has its supertypes, its constants and a lambda's method
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';

$list = jnibridge_alloc('java.util.ArrayList');
var_dump(jnibridge_instance_of($list, 'java.lang.Iterable'), jnibridge_instance_of($list, 'java.util.Set'));
var_dump(jnibridge_class('java.sql.Types')->BLOB, jnibridge_class('java.util.jar.JarFile')->MANIFEST_NAME);

jnibridge_declare('import java.util.function.*; class Caller { static native int call(IntUnaryOperator function); }');
jnibridge_register_natives('Caller', ['call' => fn ($class, $function) => $function->applyAsInt(21)]);
var_dump(jnibridge_class('Caller')->call(fn (int $value) => 2 * $value));
?>
--EXPECT--
bool(true)
bool(false)
int(2004)
string(20) "META-INF/MANIFEST.MF"
int(42)
