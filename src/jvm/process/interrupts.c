#include "jvm/process/interrupts.h"

#include "jvm/core/by_name.h"

/* After this many interrupts, a thread that is still parked is in a wait that ignores them, such as join(). */
#define GENTLE_INTERRUPTS 5

#define MOST_FRAMES 2048

jb_interruptible jb_jvm_make_interruptible(JNIEnv *env)
{
	jb_interruptible target = {.gate = &jb_thread_gate};
	jthread thread;

	if (JB_JVMTI(GetCurrentThread, &thread)) {
		target.thread = (*env)->NewGlobalRef(env, thread);
		(*env)->DeleteLocalRef(env, thread);
	}
	return target;
}

static bool is_parked(jthread thread)
{
	jint state;

	return JB_JVMTI(GetThreadState, thread, &state) && (state & JVMTI_THREAD_STATE_PARKED);
}

static void stop(JNIEnv *env, jthread thread)
{
	const jvmtiCapabilities capabilities = {.can_signal_thread = 1};
	jstring message = jb_jvm_text(env, "The PHP script was interrupted");
	jobject error = jb_jvm_new(env, jb_jvm_class(env, "java/lang/Error"), "(Ljava/lang/String;)V", message);

	if (error && JB_JVMTI(AddCapabilities, &capabilities)) {
		(*jb_jvm.tools)->StopThread(jb_jvm.tools, thread, error);
	}
}

void jb_jvm_interrupt(JNIEnv *env, jb_interruptible *target, bool stops_any)
{
	if (target->thread && (*env)->PushLocalFrame(env, 8) == JNI_OK) {
		if (++target->interrupts > GENTLE_INTERRUPTS && (stops_any || is_parked(target->thread))) {
			stop(env, target->thread);
		}
		jb_jvm_call(env, target->thread, "interrupt", "()V");
		(*env)->PopLocalFrame(env, NULL);
	}
	(*env)->ExceptionClear(env);
	jb_gate_note_interrupt(target->gate);
}

static bool is_initializer(jmethodID method)
{
	char *name;

	if (!JB_JVMTI(GetMethodName, method, &name, NULL, NULL)) {
		return false;
	}
	bool answer = strcmp(name, "<clinit>") == 0;
	jb_jvm_deallocate(name);
	return answer;
}

bool jb_jvm_is_initializing(const jb_interruptible *target)
{
	jvmtiFrameInfo frames[MOST_FRAMES];
	jint count;

	if (!target->thread || !JB_JVMTI(GetStackTrace, target->thread, 0, MOST_FRAMES, frames, &count)) {
		return false;
	}
	for (jint i = 0; i < count; i++) {
		if (is_initializer(frames[i].method)) {
			return true;
		}
	}
	return false;
}
