#include "jvm/process/argument_filter.h"

#include "jvm/core/by_name.h"

typedef jobjectArray(JNICALL *list_function)(JNIEnv *env, jobject unused);

/* Both of the JDK's methods give the same list and ignore their receiver, so the code of either serves. */
static _Atomic(list_function) list_all;

/* Every option but a hook starts with a dash. */
static bool is_option(JNIEnv *env, jstring argument)
{
	jchar first = 0;

	(*env)->GetStringRegion(env, argument, 0, MIN((*env)->GetStringLength(env, argument), 1), &first);
	return first == '-';
}

static jobjectArray JNICALL list_options(JNIEnv *env, jobject receiver)
{
	jobjectArray arguments = list_all(env, receiver);
	jsize kept = 0;

	if ((*env)->ExceptionCheck(env) || !arguments) {
		return NULL;
	}
	for (jsize i = 0; i < (*env)->GetArrayLength(env, arguments); i++) {
		jstring argument = (*env)->GetObjectArrayElement(env, arguments, i);
		if (is_option(env, argument)) {
			(*env)->SetObjectArrayElement(env, arguments, kept++, argument);
		}
		(*env)->DeleteLocalRef(env, argument);
	}
	jclass arrays = jb_jvm_class(env, "java/util/Arrays");
	return jb_jvm_call_static(env, arrays, "copyOf", "([Ljava/lang/Object;I)[Ljava/lang/Object;", arguments, kept).l;
}

void jb_jvm_filter_arguments(JNIEnv *env, jmethodID method, void **code)
{
	char *name;
	jclass owner;

	if (!JB_JVMTI(GetMethodName, method, &name, NULL, NULL)) {
		return;
	}
	bool lists_arguments = strcmp(name, "getVmArguments0") == 0 || strcmp(name, "getRuntimeArguments") == 0;
	if (lists_arguments && JB_JVMTI(GetMethodDeclaringClass, method, &owner) && jb_jvm_is_jdk_class(env, owner)) {
		list_all = (list_function) *code;
		*code = (void *) list_options;
	}
	jb_jvm_deallocate(name);
}
