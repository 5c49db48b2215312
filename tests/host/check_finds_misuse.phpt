--TEST--
jnibridge.check finds what the default settings let pass
--INI--
jnibridge.check=1
--FILE--
<?php
require __DIR__ . '/host.inc';

$check = scenarios('Check');
jnibridge_register_natives($check, ['method' => fn () => 0]);
show_failures($check, [
    'exception_pending', 'inside_critical', 'another_threads_env', 'wrong_field_type', 'wrong_field_value',
    'wrong_class_of_field', 'wrong_return_type', 'wrong_argument', 'latin1_text', 'four_byte_text', 'overrun',
    'underrun', 'write_to_characters', 'unreleased_elements', 'unreleased_characters', 'unreleased_critical',
    'only_committed', 'released_twice', 'wrong_mode', 'leaked_locals', 'leaked_globals', 'leaked_frame',
]);
foreach (['short', str_repeat('long', 1000)] as $string) {
    show_failures($check, ['write_elements', 'write_region'], jnibridge_cast($string, 'byte[]'));
}
show_thrown(fn () => $check->name(bytes(1)));
?>
--EXPECT--
exception_pending: NewStringUTF: called with an exception pending (java.io.IOException)
inside_critical: GetArrayLength: called inside a critical section
another_threads_env: NewStringUTF: the JNIEnv belongs to another thread
wrong_field_type: GetLongField: the field host.Check.number holds int, not long
wrong_field_value: SetObjectField: the value is an instance of java.lang.Class, not java.lang.String
wrong_class_of_field: GetStaticIntField: the class java.lang.String has no member host.Check.total
wrong_return_type: CallLongMethod: the method java.lang.Object.hashCode()I returns int, not long
wrong_argument: CallIntMethod: an argument is an instance of java.lang.Class, not java.lang.String
latin1_text: NewStringUTF: the text is not modified UTF-8
four_byte_text: NewStringUTF: the text is not modified UTF-8, which writes a character beyond U+FFFF as two surrogates
overrun: ReleaseIntArrayElements: the buffer of 16 bytes was written past its end
underrun: ReleasePrimitiveArrayCritical: the buffer was written before its start
write_to_characters: ReleaseStringUTFChars: the string's characters were written to
unreleased_elements: GetIntArrayElements: the pointer was never released
unreleased_characters: GetStringUTFChars: the pointer was never released
unreleased_critical: GetStringCritical: the pointer was never released
only_committed: GetIntArrayElements: the pointer was never released
released_twice: ReleaseIntArrayElements: the pointer did not come from this object and the matching Get function, or was released
wrong_mode: ReleaseIntArrayElements: the mode 7 is not 0, JNI_COMMIT or JNI_ABORT
leaked_locals: NewIntArray: more than 512 local references are live; delete them, or call EnsureLocalCapacity
leaked_globals: NewGlobalRef: more than 51200 global references have been made and not deleted
leaked_frame: PushLocalFrame: there is no matching PopLocalFrame
write_elements: ReleaseByteArrayElements: the array came from a PHP string, so what is written to it is lost; pass jnibridge_class('byte[]')->new()
write_region: SetByteArrayRegion: the array came from a PHP string, so what is written to it is lost; pass jnibridge_class('byte[]')->new()
write_elements: ReleaseByteArrayElements: the array came from a PHP string, so what is written to it is lost; pass jnibridge_class('byte[]')->new()
write_region: SetByteArrayRegion: the array came from a PHP string, so what is written to it is lost; pass jnibridge_class('byte[]')->new()
JniBridge\JniError: Returning: the result is an instance of byte[], not java.lang.String, in host.Check.name(Ljava/lang/Object;)Ljava/lang/String;
