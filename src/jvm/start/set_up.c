#include "jvm/start/set_up.h"

#include "jvm/callbacks/natives.h"
#include "jvm/calls/strings.h"
#include "jvm/core/by_name.h"
#include "jvm/heap/usage.h"
#include "jvm/process/argument_filter.h"
#include "jvm/process/guard.h"

#define OLDEST_VERSION 11

/* The JVM is about to bind a native method to `code`, and lets other code take its place. */
static void JNICALL on_native_bind(jvmtiEnv *tools, JNIEnv *env, jthread thread, jmethodID id, void *code, void **bound)
{
	*bound = jb_jvm_guarded_native(code);
	jb_jvm_filter_arguments(env, id, bound);
	jb_jvm_note_binding(id, code, bound);
}

static bool open_tools(jb_error *error)
{
	const jvmtiCapabilities capabilities = {.can_tag_objects = 1, .can_generate_native_method_bind_events = 1};
	const jvmtiEventCallbacks callbacks = {
		.ThreadStart = jb_jvm_on_thread_start,
		.NativeMethodBind = on_native_bind,
	};
	jint version;

	jb_jvm.tools = jb_jvm_new_tools(capabilities);
	if (!jb_jvm.tools || !JB_JVMTI(GetVersionNumber, &version)
		|| !JB_JVMTI(SetEventCallbacks, &callbacks, sizeof(callbacks))
		|| !JB_JVMTI(SetEventNotificationMode, JVMTI_ENABLE, JVMTI_EVENT_THREAD_START, NULL)
		|| !JB_JVMTI(SetEventNotificationMode, JVMTI_ENABLE, JVMTI_EVENT_NATIVE_METHOD_BIND, NULL)) {
		return jb_fail(error, JB_ERROR_LINK, "The JVM in %s lacks the tool interface (JVMTI)", jb_jvm.home);
	}
	jb_jvm.version = (version & JVMTI_VERSION_MASK_MAJOR) >> JVMTI_VERSION_SHIFT_MAJOR;
	return jb_jvm.version >= OLDEST_VERSION
		|| jb_fail(error, JB_ERROR_LINK, "The JVM in %s is older than Java %d", jb_jvm.home, OLDEST_VERSION);
}

static jobject keep_loader(JNIEnv *env, const char *getter)
{
	jclass loaders = jb_jvm_class(env, "java/lang/ClassLoader");
	jobject loader = jb_jvm_call_static(env, loaders, getter, "()Ljava/lang/ClassLoader;").l;

	return loader ? (*env)->NewGlobalRef(env, loader) : NULL;
}

bool jb_jvm_set_up(JNIEnv *env, jb_error *error)
{
	if (!open_tools(error)) {
		return false;
	}
	jb_jvm.object_class = (*env)->NewGlobalRef(env, jb_jvm_class(env, "java/lang/Object"));
	jb_jvm.enum_class = (*env)->NewGlobalRef(env, jb_jvm_class(env, "java/lang/Enum"));
	jb_jvm.system_loader = keep_loader(env, "getSystemClassLoader");
	jb_jvm.platform_loader = keep_loader(env, "getPlatformClassLoader");
	jb_jvm_strings_start(env);
	jb_jvm_guard_process(env);
	jb_jvm_watch_heap(env);
	return jb_jvm_check(env, "starting", error);
}
