#include "jvm/process/threads.h"

#include "jvm/core/gate.h"

/* Thread.sleep() is none of these. */
#define BLOCKED \
	(JVMTI_THREAD_STATE_PARKED | JVMTI_THREAD_STATE_IN_OBJECT_WAIT | JVMTI_THREAD_STATE_BLOCKED_ON_MONITOR_ENTER)

void jb_jvm_note_thread(JNIEnv *env)
{
	(*jb_jvm.tools)->SetThreadLocalStorage(jb_jvm.tools, NULL, env);
}

bool jb_jvm_has_thread(JNIEnv *env, bool (*test)(JNIEnv *env, jthread thread, void *context), void *context)
{
	jthread *threads;
	jint count;
	bool found = false;

	if (!JB_JVMTI(GetAllThreads, &count, &threads)) {
		return false;
	}
	(*env)->EnsureLocalCapacity(env, count);
	for (jint i = 0; i < count; i++) {
		found = found || test(env, threads[i], context);
		(*env)->DeleteLocalRef(env, threads[i]);
	}
	jb_jvm_deallocate(threads);
	return found;
}

static bool has_env_and_is_blocked(JNIEnv *env, jthread thread, void *wanted_env)
{
	void *its_env;
	jint state;

	return JB_JVMTI(GetThreadLocalStorage, thread, &its_env) && its_env == wanted_env
		&& JB_JVMTI(GetThreadState, thread, &state) && state & BLOCKED;
}

/* The caller may be on its way back from a call that threw. */
bool jb_jvm_is_blocked(JNIEnv *blocked)
{
	JNIEnv *env;

	if (!jb_gate_check_process(NULL) || (*jb_jvm.vm)->GetEnv(jb_jvm.vm, (void **) &env, JB_JVM_JNI_VERSION) != JNI_OK) {
		return false;
	}
	jthrowable pending = (*env)->ExceptionOccurred(env);
	(*env)->ExceptionClear(env);
	bool is_blocked = jb_jvm_has_thread(env, has_env_and_is_blocked, blocked);
	if (pending) {
		(*env)->Throw(env, pending);
		(*env)->DeleteLocalRef(env, pending);
	}
	return is_blocked;
}
