#include "jvm/core/by_name.h"

static bool can_use(JNIEnv *env, const void *subject)
{
	return !(*env)->ExceptionCheck(env) && subject;
}

/* JNI leaves the result of a call that threw undefined. */
static jvalue checked(JNIEnv *env, jvalue result)
{
	return (*env)->ExceptionCheck(env) ? (jvalue){.j = 0} : result;
}

jclass jb_jvm_class(JNIEnv *env, const char *internal_name)
{
	return can_use(env, internal_name) ? (*env)->FindClass(env, internal_name) : NULL;
}

/* clang-format off */
#define CALL_BY_RESULT(Kind, receiver) \
	switch (jb_type_of(jb_descriptor_result(descriptor))) { \
		case JB_TYPE_BOOLEAN: result.z = (*env)->Call##Kind##BooleanMethodV(env, receiver, method, arguments); break; \
		case JB_TYPE_LONG: result.j = (*env)->Call##Kind##LongMethodV(env, receiver, method, arguments); break; \
		case JB_TYPE_OBJECT: result.l = (*env)->Call##Kind##ObjectMethodV(env, receiver, method, arguments); break; \
		case JB_TYPE_VOID: (*env)->Call##Kind##VoidMethodV(env, receiver, method, arguments); break; \
		default: result.i = (*env)->Call##Kind##IntMethodV(env, receiver, method, arguments); break; \
	}
/* clang-format on */

jvalue jb_jvm_call(JNIEnv *env, jobject object, const char *name, const char *descriptor, ...)
{
	jvalue result = {.j = 0};
	if (!can_use(env, object)) {
		return result;
	}

	jclass class = (*env)->GetObjectClass(env, object);
	jmethodID method = (*env)->GetMethodID(env, class, name, descriptor);
	(*env)->DeleteLocalRef(env, class);
	if (method) {
		va_list arguments;
		va_start(arguments, descriptor);
		CALL_BY_RESULT(, object)
		va_end(arguments);
	}
	return checked(env, result);
}

jvalue jb_jvm_call_static(JNIEnv *env, jclass class, const char *name, const char *descriptor, ...)
{
	jvalue result = {.j = 0};
	jmethodID method = can_use(env, class) ? (*env)->GetStaticMethodID(env, class, name, descriptor) : NULL;

	if (method) {
		va_list arguments;
		va_start(arguments, descriptor);
		CALL_BY_RESULT(Static, class)
		va_end(arguments);
	}
	return checked(env, result);
}

jobject jb_jvm_new(JNIEnv *env, jclass class, const char *descriptor, ...)
{
	jvalue result = {.j = 0};
	jmethodID constructor = can_use(env, class) ? (*env)->GetMethodID(env, class, "<init>", descriptor) : NULL;

	if (constructor) {
		va_list arguments;
		va_start(arguments, descriptor);
		result.l = (*env)->NewObjectV(env, class, constructor, arguments);
		va_end(arguments);
	}
	return checked(env, result).l;
}

jstring jb_jvm_text(JNIEnv *env, const char *text)
{
	if (!can_use(env, text)) {
		return NULL;
	}

	size_t length = strlen(text);
	jchar *units = safe_pemalloc(length + 1, sizeof(jchar), 0, true);
	jstring string = (*env)->NewString(env, units, (jsize) jb_text_decode(text, length, units));
	free(units);
	return string;
}

jobjectArray jb_jvm_texts(JNIEnv *env, const jb_string_list *texts)
{
	jclass class = jb_jvm_class(env, "java/lang/String");
	jobjectArray array = class ? (*env)->NewObjectArray(env, (jsize) texts->count, class, NULL) : NULL;

	for (size_t i = 0; array && i < texts->count; i++) {
		jstring text = jb_jvm_text(env, texts->items[i]);
		if (!text) {
			return NULL;
		}
		(*env)->SetObjectArrayElement(env, array, (jsize) i, text);
		(*env)->DeleteLocalRef(env, text);
	}
	return array;
}

bool jb_jvm_register(JNIEnv *env, jclass class, const char *name, const char *descriptor, void *function)
{
	JNINativeMethod method = {(char *) name, (char *) descriptor, function};

	return can_use(env, class) && (*env)->RegisterNatives(env, class, &method, 1) == JNI_OK;
}

void jb_jvm_throw(JNIEnv *env, const char *internal_name, const char *message)
{
	jclass class = jb_jvm_class(env, internal_name);

	if (class) {
		(*env)->ThrowNew(env, class, message);
	}
}

bool jb_jvm_catch(JNIEnv *env, const char *internal_name)
{
	jthrowable thrown = (*env)->ExceptionOccurred(env);
	if (!thrown) {
		return false;
	}

	(*env)->ExceptionClear(env);
	jclass wanted = jb_jvm_class(env, internal_name);
	if (wanted && (*env)->IsInstanceOf(env, thrown, wanted)) {
		return true;
	}
	(*env)->ExceptionClear(env);
	(*env)->Throw(env, thrown);
	return false;
}

bool jb_jvm_check(JNIEnv *env, const char *doing, jb_error *error)
{
	jthrowable thrown = (*env)->ExceptionOccurred(env);
	if (!thrown) {
		return true;
	}

	(*env)->ExceptionClear(env);
	jstring text = jb_jvm_call(env, thrown, "toString", "()Ljava/lang/String;").l;
	const char *bytes = text ? (*env)->GetStringUTFChars(env, text, NULL) : NULL;
	jb_fail(error, JB_ERROR_JNI, "The JVM failed while %s: %s", doing, bytes ? bytes : "an unprintable exception");
	if (bytes) {
		(*env)->ReleaseStringUTFChars(env, text, bytes);
	}
	(*env)->ExceptionClear(env);
	return false;
}
