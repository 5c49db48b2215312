--TEST--
jnibridge.trace logs the native methods and their JNI calls, and nothing that the bridge does
--FILE--
<?php
require __DIR__ . '/host.inc';

$file = temporary_folder() . '/trace.log';
ini_set('jnibridge.trace', $file);
jnibridge_load_library(fixture_library('host_first'));
$check = scenarios('Check');
jnibridge_register_natives($check, ['callback' => fn ($class, int $number) => strlen($class->name("é$number"))]);
$check->run('traced', "two\nlines \e[31m");
ini_set('jnibridge.trace', '');
$check->name('not traced');
echo preg_replace('/0x[0-9a-f]+/', 'POINTER', file_get_contents($file));
?>
--EXPECT--
> JNI_OnLoad of host_first
  FindClass("host/Registry") = class host.Registry (stand-in)
  RegisterNatives(class host.Registry (stand-in), [registered()I], 1) = 0
< JNI_OnLoad of host_first = 65542
> host.Check.run("traced", "two\nlines \x1b[31m")
  GetStringLength("traced") = 6
  GetStringUTFRegion("traced", 0, 6, POINTER)
  GetStringUTFChars("two\nlines \x1b[31m", null) = "two\nlines \x1b[31m"
  ReleaseStringUTFChars("two\nlines \x1b[31m", POINTER)
  AllocObject(class host.Check) = host.Check
  NewGlobalRef(host.Check) = global host.Check
  GetFieldID(class host.Check, "number", "I") = host.Check.number
  SetIntField(global host.Check, host.Check.number, -7)
  DeleteGlobalRef(global host.Check)
  GetMethodID(class host.Check, "method", "(Ljava/lang/String;)I") = host.Check.method(Ljava/lang/String;)I (no implementation)
  GetMethodID(class host.Check, "missing", "()V") throws java.lang.NoSuchMethodError: host.Check.missing()V
  ExceptionClear()
  FindClass("host/Undeclared") = class host.Undeclared (stand-in)
  GetStaticMethodID(class host.Check, "callback", "(I)I") = host.Check.callback(I)I
  CallStaticIntMethod(class host.Check, host.Check.callback(I)I, 20)
  > host.Check.name("é20")
  < host.Check.name = "é20"
  CallStaticIntMethod = 4
  NewDoubleArray(3) = double[3]
< host.Check.run = double[3]
