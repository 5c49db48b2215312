--TEST--
A reference or ID of the wrong kind is a JniError
--INI--
jnibridge.check=0
--FILE--
<?php
require __DIR__ . '/host.inc';

show_failures(scenarios('Misuse'), [
    'pointer_as_reference', 'pointer_as_id', 'id_as_reference', 'field_as_method', 'method_as_field',
    'local_as_global', 'global_as_local', 'object_as_class', 'class_as_string', 'string_as_array', 'ints_as_bytes',
    'ints_as_objects', 'string_as_throwable', 'string_as_reflected', 'instance_field_as_static',
    'static_field_as_instance', 'primitive_field_as_object', 'object_field_as_primitive', 'field_of_another_class',
    'static_method_as_instance', 'method_of_another_class', 'method_as_constructor', 'wrong_argument_of_built_in',
]);
?>
--EXPECT--
pointer_as_reference: GetStringLength: the string is not a reference
pointer_as_id: CallStaticVoidMethod: the method ID is not valid
id_as_reference: GetObjectClass: the object is a method ID, not a reference
field_as_method: CallStaticVoidMethod: the method ID is a field ID, not a method ID
method_as_field: GetStaticIntField: the field ID is a method ID, not a field ID
local_as_global: DeleteGlobalRef: the reference is a local reference, not a global reference
global_as_local: DeleteLocalRef: the reference is a global reference, not a local reference
object_as_class: GetFieldID: the class is an instance of host.Misuse, not a class
class_as_string: GetStringLength: the string is an instance of java.lang.Class, not a String
string_as_array: GetPrimitiveArrayCritical: the array is an instance of java.lang.String, not a primitive array
ints_as_bytes: GetByteArrayElements: the array is an instance of int[], not byte[]
ints_as_objects: GetObjectArrayElement: the array is an instance of int[], not an array of objects
string_as_throwable: Throw: java.lang.String is not a Throwable
string_as_reflected: FromReflectedMethod: the object is an instance of java.lang.String, not a reflected method
instance_field_as_static: GetStaticIntField: the field host.Misuse.number is not static
static_field_as_instance: GetIntField: the field host.Misuse.total is static
primitive_field_as_object: GetObjectField: the field host.Misuse.number holds a primitive
object_field_as_primitive: SetLongField: the field host.Misuse.link holds an object
field_of_another_class: SetIntField: an instance of java.lang.String has no field host.Misuse.number
static_method_as_instance: CallIntMethod: the method host.Misuse.callback(I)I is static
method_of_another_class: CallIntMethod: an instance of java.lang.Class has no method java.lang.String.length()I
method_as_constructor: NewObject: the method java.lang.Object.hashCode()I is not a constructor
wrong_argument_of_built_in: NewObject: argument 1 of java.lang.String.<init>([B)V is an instance of java.lang.Class
