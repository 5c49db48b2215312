/*
 * Every function of the JNIEnv, once. table.c makes the plain table from this list, and watch_table.c the one that
 * checks and traces. Whoever expands it defines:
 *
 *     F(result, Name, traits, count, (parameter types), expression)
 *     P(Name, traits, count, (parameter types), statement)            a function with no result
 *     C(result, Name, KIND, TYPE, take)                               a call, in its plain, V and A forms
 *
 * The parameters after `env` are named a, b, c and d. `take` is a macro that turns the call's jvalue into its result.
 */

#ifndef JB_HOST_JNI_FUNCTIONS_H
#define JB_HOST_JNI_FUNCTIONS_H

#include "host/check/observation.h"

/* JNI_VERSION_24, whichever JDK built the module. */
#define JB_JNI_VERSION 0x00180000

/* clang-format off */

#define JB_PARAMETERS_0()
#define JB_PARAMETERS_1(A) , A a
#define JB_PARAMETERS_2(A, B) , A a, B b
#define JB_PARAMETERS_3(A, B, C) , A a, B b, C c
#define JB_PARAMETERS_4(A, B, C, D) , A a, B b, C c, D d

/* A call's parameters before the method ID, then the object and class that jb_call_by_id() wants. */
#define JB_RECEIVER_VIRTUAL jobject object
#define JB_RECEIVER_NONVIRTUAL jobject object, jclass class
#define JB_RECEIVER_STATIC jclass class
#define JB_RECEIVER_CONSTRUCTOR jclass class
#define JB_TARGET_VIRTUAL object, NULL
#define JB_TARGET_NONVIRTUAL object, class
#define JB_TARGET_STATIC NULL, class
#define JB_TARGET_CONSTRUCTOR NULL, class

/* The three forms of a call, around `call`, a function like jb_call_by_id(). */
#define JB_DEFINE_CALL(prefix, call, result, Name, KIND, TYPE, take) \
	static result JNICALL prefix##Name##A(JNIEnv *jni, JB_RECEIVER_##KIND, jmethodID id, const jvalue *arguments) \
	{ \
		take(call(jni, #Name "A", JB_CALL_##KIND, TYPE, JB_TARGET_##KIND, id, arguments)); \
	} \
	static result JNICALL prefix##Name##V(JNIEnv *jni, JB_RECEIVER_##KIND, jmethodID id, va_list list) \
	{ \
		jvalue arguments[JB_MAX_PARAMETERS]; \
		jb_read_arguments(id, list, arguments); \
		take(call(jni, #Name "V", JB_CALL_##KIND, TYPE, JB_TARGET_##KIND, id, arguments)); \
	} \
	static result JNICALL prefix##Name(JNIEnv *jni, JB_RECEIVER_##KIND, jmethodID id, ...) \
	{ \
		jvalue arguments[JB_MAX_PARAMETERS]; \
		va_list list; \
		va_start(list, id); \
		jb_read_arguments(id, list, arguments); \
		va_end(list); \
		take(call(jni, #Name, JB_CALL_##KIND, TYPE, JB_TARGET_##KIND, id, arguments)); \
	}

#define JB_TAKE_z(value) return (value).z
#define JB_TAKE_b(value) return (value).b
#define JB_TAKE_c(value) return (value).c
#define JB_TAKE_s(value) return (value).s
#define JB_TAKE_i(value) return (value).i
#define JB_TAKE_j(value) return (value).j
#define JB_TAKE_f(value) return (value).f
#define JB_TAKE_d(value) return (value).d
#define JB_TAKE_l(value) return (value).l
#define JB_TAKE_NOTHING(value) (void) (value)

#define JB_CALL_FUNCTIONS(Name, type, TYPE, take) \
	C(type, Call##Name##Method, VIRTUAL, TYPE, take) \
	C(type, CallNonvirtual##Name##Method, NONVIRTUAL, TYPE, take) \
	C(type, CallStatic##Name##Method, STATIC, TYPE, take)

#define JB_VALUE_FUNCTIONS(Name, type, TYPE, member) \
	JB_CALL_FUNCTIONS(Name, type, TYPE, JB_TAKE_##member) \
	F(type, Get##Name##Field, JB_GETS_FIELD | JB_OF(TYPE), 2, (jobject, jfieldID), \
		jb_get_field(env, 0, TYPE, a, b).member) \
	F(type, GetStatic##Name##Field, JB_GETS_FIELD | JB_STATIC | JB_OF(TYPE), 2, (jclass, jfieldID), \
		jb_get_field(env, JB_ACC_STATIC, TYPE, a, b).member) \
	P(Set##Name##Field, JB_SETS_FIELD | JB_OF(TYPE), 3, (jobject, jfieldID, type), \
		jb_set_field(env, 0, TYPE, a, b, (jvalue){.member = c})) \
	P(SetStatic##Name##Field, JB_SETS_FIELD | JB_STATIC | JB_OF(TYPE), 3, (jclass, jfieldID, type), \
		jb_set_field(env, JB_ACC_STATIC, TYPE, a, b, (jvalue){.member = c}))

#define JB_PRIMITIVE_FUNCTIONS(NAME, Name, keyword, type, member, ...) \
	JB_VALUE_FUNCTIONS(Name, type, JB_TYPE_##NAME, member) \
	F(jarray, New##Name##Array, 0, 1, (jsize), jb_new_primitive_array(env, JB_TYPE_##NAME, a)) \
	F(type *, Get##Name##ArrayElements, JB_ACQUIRES, 2, (jarray, jboolean *), \
		jb_get_elements(env, JB_TYPE_##NAME, a, b)) \
	P(Release##Name##ArrayElements, JB_GIVES_BACK, 3, (jarray, type *, jint), \
		jb_release_elements(env, JB_TYPE_##NAME, a, b, c)) \
	P(Get##Name##ArrayRegion, 0, 4, (jarray, jsize, jsize, type *), jb_get_region(env, JB_TYPE_##NAME, a, b, c, d)) \
	P(Set##Name##ArrayRegion, JB_WRITES_ARRAY, 4, (jarray, jsize, jsize, const type *), \
		jb_set_region(env, JB_TYPE_##NAME, a, b, c, d))

#define JB_JNI_FUNCTIONS \
	F(jint, GetVersion, 0, 0, (), JB_JNI_VERSION) \
	F(jint, GetJavaVM, JB_STATUS, 1, (JavaVM **), jb_get_java_vm(env, a)) \
	\
	F(jclass, DefineClass, 0, 4, (const char *, jobject, const jbyte *, jsize), jb_define_class(env, a, c, d)) \
	F(jclass, FindClass, 0, 1, (const char *), jb_find_class(env, a)) \
	F(jclass, GetSuperclass, 0, 1, (jclass), jb_get_superclass(env, a)) \
	F(jboolean, IsAssignableFrom, 0, 2, (jclass, jclass), jb_is_assignable(env, a, b)) \
	F(jobject, GetModule, 0, 1, (jclass), jb_get_module(env, a)) \
	F(jint, RegisterNatives, JB_STATUS, 3, (jclass, const JNINativeMethod *, jint), jb_register_natives(env, a, b, c)) \
	F(jint, UnregisterNatives, JB_STATUS, 1, (jclass), jb_unregister_natives(env, a)) \
	\
	F(jmethodID, FromReflectedMethod, 0, 1, (jobject), jb_from_reflected(env, JB_TICKET_METHOD, a)) \
	F(jfieldID, FromReflectedField, 0, 1, (jobject), jb_from_reflected(env, JB_TICKET_FIELD, a)) \
	F(jobject, ToReflectedMethod, 0, 3, (jclass, jmethodID, jboolean), jb_to_reflected(env, JB_TICKET_METHOD, a, b)) \
	F(jobject, ToReflectedField, 0, 3, (jclass, jfieldID, jboolean), jb_to_reflected(env, JB_TICKET_FIELD, a, b)) \
	\
	F(jint, Throw, JB_STATUS, 1, (jthrowable), jb_throw_object(env, a)) \
	F(jint, ThrowNew, JB_STATUS, 2, (jclass, const char *), jb_throw_new(env, a, b)) \
	F(jthrowable, ExceptionOccurred, JB_WHILE_PENDING, 0, (), jb_local_new(env, env->pending)) \
	F(jboolean, ExceptionCheck, JB_WHILE_PENDING | JB_NEEDS_NO_LOCK, 0, (), env->pending != NULL) \
	P(ExceptionDescribe, JB_WHILE_PENDING, 0, (), jb_describe_exception(env)) \
	P(ExceptionClear, JB_WHILE_PENDING, 0, (), jb_store(&env->pending, NULL)) \
	P(FatalError, JB_WHILE_PENDING | JB_JUMPS, 1, (const char *), jb_fatal_error(env, a)) \
	\
	F(jint, PushLocalFrame, JB_WHILE_PENDING | JB_STATUS | JB_RESERVES_LOCALS, 1, (jint), jb_push_local_frame(env, a)) \
	F(jobject, PopLocalFrame, JB_WHILE_PENDING, 1, (jobject), jb_pop_local_frame(env, a)) \
	F(jint, EnsureLocalCapacity, JB_STATUS | JB_RESERVES_LOCALS, 1, (jint), jb_ensure_local_capacity(env, a)) \
	F(jobject, NewLocalRef, 0, 1, (jobject), jb_new_reference(env, a, JB_TICKET_LOCAL)) \
	F(jobject, NewGlobalRef, JB_ADDS_GLOBAL, 1, (jobject), jb_new_reference(env, a, JB_TICKET_GLOBAL)) \
	F(jweak, NewWeakGlobalRef, JB_ADDS_GLOBAL, 1, (jobject), jb_new_reference(env, a, JB_TICKET_WEAK)) \
	P(DeleteLocalRef, JB_WHILE_PENDING, 1, (jobject), jb_delete_local(env, a)) \
	P(DeleteGlobalRef, JB_WHILE_PENDING | JB_DELETES_GLOBAL, 1, (jobject), jb_delete_global(env, a)) \
	P(DeleteWeakGlobalRef, JB_WHILE_PENDING | JB_DELETES_GLOBAL, 1, (jweak), jb_delete_shared(env, a, JB_TICKET_WEAK)) \
	F(jboolean, IsSameObject, 0, 2, (jobject, jobject), jb_is_same_object(env, a, b)) \
	F(jobjectRefType, GetObjectRefType, 0, 1, (jobject), jb_reference_type(env, a)) \
	\
	F(jobject, AllocObject, 0, 1, (jclass), jb_allocate_object(env, a)) \
	C(jobject, NewObject, CONSTRUCTOR, JB_TYPE_OBJECT, JB_TAKE_l) \
	F(jclass, GetObjectClass, 0, 1, (jobject), jb_get_object_class(env, a)) \
	F(jboolean, IsInstanceOf, 0, 2, (jobject, jclass), jb_is_instance_of(env, a, b)) \
	F(jint, MonitorEnter, JB_STATUS, 1, (jobject), jb_enter_monitor_of(env, a)) \
	F(jint, MonitorExit, JB_WHILE_PENDING | JB_STATUS, 1, (jobject), jb_exit_monitor_of(env, a)) \
	\
	F(jmethodID, GetMethodID, 0, 3, (jclass, const char *, const char *), \
		jb_get_member_id(env, JB_TICKET_METHOD, 0, a, b, c)) \
	F(jmethodID, GetStaticMethodID, 0, 3, (jclass, const char *, const char *), \
		jb_get_member_id(env, JB_TICKET_METHOD, JB_ACC_STATIC, a, b, c)) \
	F(jfieldID, GetFieldID, 0, 3, (jclass, const char *, const char *), \
		jb_get_member_id(env, JB_TICKET_FIELD, 0, a, b, c)) \
	F(jfieldID, GetStaticFieldID, 0, 3, (jclass, const char *, const char *), \
		jb_get_member_id(env, JB_TICKET_FIELD, JB_ACC_STATIC, a, b, c)) \
	JB_CALL_FUNCTIONS(Void, void, JB_TYPE_VOID, JB_TAKE_NOTHING) \
	JB_VALUE_FUNCTIONS(Object, jobject, JB_TYPE_OBJECT, l) \
	JB_PRIMITIVES(JB_PRIMITIVE_FUNCTIONS) \
	\
	F(jstring, NewString, 0, 2, (const jchar *, jsize), jb_new_string_utf16(env, a, b)) \
	F(jstring, NewStringUTF, 0, 1, (const char *), jb_new_string_utf(env, a)) \
	F(jsize, GetStringLength, 0, 1, (jstring), jb_get_string_length(env, a)) \
	F(jsize, GetStringUTFLength, 0, 1, (jstring), jb_get_short_string_utf_length(env, a)) \
	F(const jchar *, GetStringChars, JB_ACQUIRES, 2, (jstring, jboolean *), jb_get_string_chars(env, a, b)) \
	F(const char *, GetStringUTFChars, JB_ACQUIRES, 2, (jstring, jboolean *), jb_get_string_utf_chars(env, a, b)) \
	F(const jchar *, GetStringCritical, JB_ACQUIRES | JB_CRITICAL, 2, (jstring, jboolean *), \
		jb_get_string_chars(env, a, b)) \
	P(ReleaseStringChars, JB_GIVES_BACK, 2, (jstring, const jchar *), jb_release_string(env, a, b)) \
	P(ReleaseStringUTFChars, JB_GIVES_BACK, 2, (jstring, const char *), jb_release_string(env, a, b)) \
	P(ReleaseStringCritical, JB_GIVES_BACK | JB_CRITICAL, 2, (jstring, const jchar *), jb_release_string(env, a, b)) \
	P(GetStringRegion, 0, 4, (jstring, jsize, jsize, jchar *), jb_get_string_region(env, a, b, c, d)) \
	P(GetStringUTFRegion, 0, 4, (jstring, jsize, jsize, char *), jb_get_string_utf_region(env, a, b, c, d)) \
	\
	F(jsize, GetArrayLength, 0, 1, (jarray), jb_get_array_length(env, a)) \
	F(jobjectArray, NewObjectArray, 0, 3, (jsize, jclass, jobject), jb_new_object_array(env, a, b, c)) \
	F(jobject, GetObjectArrayElement, 0, 2, (jobjectArray, jsize), jb_get_array_element(env, a, b)) \
	P(SetObjectArrayElement, 0, 3, (jobjectArray, jsize, jobject), jb_set_array_element(env, a, b, c)) \
	F(void *, GetPrimitiveArrayCritical, JB_ACQUIRES | JB_CRITICAL, 2, (jarray, jboolean *), \
		jb_get_elements(env, JB_TYPE_ANY_PRIMITIVE, a, b)) \
	P(ReleasePrimitiveArrayCritical, JB_GIVES_BACK | JB_CRITICAL, 3, (jarray, void *, jint), \
		jb_release_elements(env, JB_TYPE_ANY_PRIMITIVE, a, b, c)) \
	\
	F(jobject, NewDirectByteBuffer, 0, 2, (void *, jlong), jb_new_direct_buffer(env, a, b)) \
	F(void *, GetDirectBufferAddress, 0, 1, (jobject), jb_direct_buffer_address(env, a)) \
	F(jlong, GetDirectBufferCapacity, 0, 1, (jobject), jb_direct_buffer_capacity(env, a))

/* The functions that come after those of JDK 17's table. */
#define JB_LATER_JNI_FUNCTIONS \
	F(jboolean, IsVirtualThread, 0, 1, (jobject), JNI_FALSE) \
	F(jlong, GetStringUTFLengthAsLong, 0, 1, (jstring), jb_get_string_utf_length(env, a))

/* clang-format on */

#endif
