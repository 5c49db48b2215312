#include "host/jni/vm.h"

#include "host/env/errors.h"
#include "host/env/exceptions.h"
#include "host/jni/attachment.h"
#include "host/jni/functions.h"
#include "host/libraries/library.h"
#include "support/signals.h"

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
		if (!jb_client.is_php_thread()) {
			jb_signals_block();
		}
		jb_lock();
		env = jb_attach(false);
		env->library = vm == &jb_common_vm ? NULL : (jb_library *) vm;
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
	if (env->pending && !jb_env_has_error(env)) {
		jb_print_throwable("Exception in a native thread: ", env->pending);
	}
	jb_detach(env);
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

/* Under `java` a library can call this without being linked to the JVM. A hosted one must not find the embedded JVM. */
static jint JNICALL get_created_vms(JavaVM **vms, jsize capacity, jsize *count)
{
	jb_lock();
	const jb_env *env = jb_env_current();
	jb_library *library = env ? jb_env_library(env) : NULL;
	library = library ? library : jb_library_newest();
	jb_unlock();

	if (library && capacity > 0) {
		vms[0] = &library->vm;
	}
	if (count) {
		*count = library != NULL;
	}
	return JNI_OK;
}

const jb_shared_symbol jb_vm_finder = {"JNI_GetCreatedJavaVMs", (void *) get_created_vms};
