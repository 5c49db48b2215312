--TEST--
A null reference, ID or pointer from native code is a JniError that names the function and the method
--FILE--
<?php
require __DIR__ . '/host.inc';

$misuse = scenarios('Misuse');
show_thrown(fn () => $misuse->run('null_object', null));
show_failures($misuse, [
    'null_class', 'null_string', 'null_array', 'null_method', 'null_field', 'null_name', 'null_descriptor',
    'null_buffer', 'null_arguments', 'null_throwable', 'null_monitor', 'null_natives',
]);
?>
--EXPECT--
JniBridge\JniError: GetObjectClass: the object is null, in host.Misuse.run(Ljava/lang/String;Ljava/lang/Object;)Ljava/lang/Object;
null_class: GetMethodID: the class is null
null_string: GetStringUTFChars: the string is null
null_array: GetArrayLength: the array is null
null_method: CallStaticVoidMethod: the method ID is null
null_field: GetStaticIntField: the field ID is null
null_name: FindClass: the name is null
null_descriptor: GetFieldID: the descriptor is null
null_buffer: GetIntArrayRegion: the buffer is null
null_arguments: CallStaticIntMethodA: the arguments are null
null_throwable: Throw: the throwable is null
null_monitor: MonitorEnter: the object is null
null_natives: RegisterNatives: the methods are null
