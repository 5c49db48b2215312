#include "jvm/core/attachment.h"

#include "jvm/core/by_name.h"
#include "jvm/core/gate.h"
#include "support/signals.h"

static bool attach(JNIEnv *unused, void *context)
{
	JNIEnv **attached = context;
	JavaVMAttachArgs arguments = {JB_JVM_JNI_VERSION, JB_JVM_THREAD_NAME, NULL};

	if ((*jb_jvm.vm)->AttachCurrentThread(jb_jvm.vm, (void **) attached, &arguments) != JNI_OK) {
		return false;
	}
	jb_thread_on_exit(jb_jvm_detach_thread);

	/* The thread that created the JVM has this loader already, and libraries look for their plug-ins with it. */
	JNIEnv *env = *attached;
	jthread thread;
	if (JB_JVMTI(GetCurrentThread, &thread)) {
		jb_jvm_call(env, thread, "setContextClassLoader", "(Ljava/lang/ClassLoader;)V", jb_jvm.system_loader);
		(*env)->ExceptionClear(env);
		(*env)->DeleteLocalRef(env, thread);
	}
	return true;
}

JNIEnv *jb_jvm_attach_thread(jb_error *error)
{
	JNIEnv *env = NULL;

	if (!jb_gate_check_process(error)) {
		return NULL;
	}
	if ((*jb_jvm.vm)->GetEnv(jb_jvm.vm, (void **) &env, JB_JVM_JNI_VERSION) != JNI_OK
		&& !jb_gate_succeeded(jb_gate_pass(NULL, attach, &env), error)) {
		jb_fail(error, JB_ERROR_JNI, "The JVM refused to attach this thread");
		return NULL;
	}
	return env;
}

/* HotSpot resets the thread's signal mask to what it was at attaching, so the present one is put back afterwards. */
void jb_jvm_detach_thread(void)
{
	if (jb_gate_check_process(NULL)) {
		jb_signal_mask mask = jb_signals_block();
		(*jb_jvm.vm)->DetachCurrentThread(jb_jvm.vm);
		jb_signals_restore(mask);
	}
}
