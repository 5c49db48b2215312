#include "jvm/start/shutdown.h"

#include "jvm/core/attachment.h"
#include "jvm/core/by_name.h"
#include "jvm/core/gate.h"
#include "jvm/process/watchdog.h"
#include "jvm/start/platform.h"

/* Halting takes 0.3 s if a Java thread is in native code, and longer if options ask for a dump at exit. */
#define PATIENCE_MILLISECONDS 30000

static jb_mutex lock = JB_MUTEX_INITIALIZER;
static jb_condition changed = JB_CONDITION_INITIALIZER;
static enum {
	RUNNING,
	HALTING,
	HALTED
} state;

/* The JVM has stopped every Java thread, and would now call exit() a second time. */
void jb_jvm_on_exit(void)
{
	jb_mutex_lock(&lock);
	if (state == HALTING) {
		state = HALTED;
		jb_condition_wake_all(&changed);
		for (;;) {
			jb_condition_wait(&changed, &lock);
		}
	}
	jb_mutex_unlock(&lock);
}

/* The call returns only if it fails. */
static void halt(JNIEnv *env)
{
	jb_jvm_call_static(env, jb_jvm_class(env, "java/lang/Shutdown"), "halt0", "(I)V", 0);
	(*env)->ExceptionClear(env);
	jb_mutex_lock(&lock);
	state = HALTED;
	jb_condition_wake_all(&changed);
	jb_mutex_unlock(&lock);
}

/* Halting waits for each attached thread that is in native code, so this one detaches and has the watchdog halt. */
static void halt_at_exit(void)
{
	if (!jb_gate_check_process(NULL)) {
		return;
	}
	jb_jvm_detach_thread();

	jb_mutex_lock(&lock);
	state = HALTING;
	jb_watchdog_retire(halt);
	while (state == HALTING && jb_condition_wait_for(&changed, &lock, PATIENCE_MILLISECONDS)) {
	}
	jb_mutex_unlock(&lock);
}

static bool run_hooks(JNIEnv *env, void *unused)
{
	jb_jvm_call_static(env, jb_jvm_class(env, "java/lang/Shutdown"), "shutdown", "()V");
	return jb_jvm_check(env, "running its shutdown hooks", NULL);
}

void jb_jvm_begin_shutdown(void)
{
	/* A server may unload and load PHP's modules again within one process. */
	static bool done;
	JNIEnv *env = jb_jvm.is_running && !done ? jb_jvm_attach_thread(NULL) : NULL;

	if (env) {
		done = true;
		jb_gate_run(env, run_hooks, NULL);
		jb_platform_on_process_exit(halt_at_exit);
	}
}
