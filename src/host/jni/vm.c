#include "host/jni/vm.h"

#include "host/check/watch.h"
#include "host/env/exceptions.h"
#include "host/heap/lock.h"
#include "host/libraries/library.h"
#include "support/signals.h"

/* For code that belongs to no library. */
static const struct JNIInvokeInterface_ *common_vm = &jb_invocation_functions;

bool jb_jni_version_is_supported(jint version)
{
	static const jint versions[] = {JNI_VERSION_1_1, JNI_VERSION_1_2, JNI_VERSION_1_4, JNI_VERSION_1_6, JNI_VERSION_1_8,
		0x00090000, 0x000a0000, 0x00130000, 0x00140000, 0x00150000, JB_JNI_VERSION};

	for (size_t i = 0; i < JB_COUNT(versions); i++) {
		if (versions[i] == version) {
			return true;
		}
	}
	return false;
}

jint jb_get_java_vm(jb_env *env, JavaVM **vm)
{
	jb_library *library = jb_env_library(env);

	if (!vm) {
		jb_misuse(env, "the place for the result is null");
		return JNI_ERR;
	}
	*vm = library ? &library->vm : &common_vm;
	return JNI_OK;
}

static jint JNICALL destroy(JavaVM *vm)
{
	return JNI_ERR;
}

/* Nothing waits for a thread at exit, so every thread is a daemon. Its name and group have no use. */
static jint JNICALL attach(JavaVM *vm, void **result, void *arguments)
{
	jb_env *env = jb_env_current();

	if (!result) {
		return JNI_EINVAL;
	}
	if (!env) {
		if (!jb_host_client->is_php_thread()) {
			jb_signals_block();
		}
		jb_lock();
		env = jb_env_attach(false);
		env->library = vm == &common_vm ? NULL : (jb_library *) vm;
		jb_watch_start_thread(env);
		jb_unlock();
	}
	*result = jb_jni(env);
	return JNI_OK;
}

static jint JNICALL detach(JavaVM *vm)
{
	jb_env *env = jb_env_current();

	if (!env) {
		return JNI_OK;
	}
	/* As on a JVM, a thread cannot leave from inside a call. */
	if (env->is_script || env->depth > 0) {
		return JNI_ERR;
	}
	jb_lock();
	if (env->pending && !jb_env_has_failed(env)) {
		jb_print_throwable("Exception in a native thread: ", env->pending);
	}
	jb_env_detach(env);
	jb_unlock();
	return JNI_OK;
}

static jint JNICALL get_env(JavaVM *vm, void **result, jint version)
{
	jb_env *env = jb_env_current();

	if (!result) {
		return JNI_EINVAL;
	}
	*result = env && jb_jni_version_is_supported(version) ? jb_jni(env) : NULL;
	if (!env) {
		return JNI_EDETACHED;
	}
	return *result ? JNI_OK : JNI_EVERSION;
}

const struct JNIInvokeInterface_ jb_invocation_functions = {
	.DestroyJavaVM = destroy,
	.AttachCurrentThread = attach,
	.DetachCurrentThread = detach,
	.GetEnv = get_env,
	.AttachCurrentThreadAsDaemon = attach,
};
