#include "jvm/process/watchdog.h"

#include "jvm/core/by_name.h"
#include "jvm/core/gate.h"
#include "jvm/process/interrupts.h"
#include "support/signals.h"

#define PERIOD_MILLISECONDS 100

typedef struct watched_request {
	struct watched_request *next;
	zend_atomic_bool *timed_out;
	jb_interruptible target;
} watched_request;

static JB_THREAD_LOCAL watched_request own_request;

static jb_mutex lock = JB_MUTEX_INITIALIZER;
static jb_condition has_work = JB_CONDITION_INITIALIZER;
static watched_request *requests;
static bool asleep;
static bool script_is_wanted;
static void (*last_job)(JNIEnv *env);

static void JNICALL patrol(jvmtiEnv *tools, JNIEnv *env, void *unused)
{
	jb_mutex_lock(&lock);
	while (!last_job) {
		asleep = !requests;
		if (asleep) {
			jb_condition_wait(&has_work, &lock);
			continue;
		}
		jb_condition_wait_for(&has_work, &lock, PERIOD_MILLISECONDS);
		if (requests) {
			/* PHP's own heap gives no sign of growing. */
			jb_client.note_heap_growth();
		}
		for (watched_request *request = requests; request; request = request->next) {
			if (script_is_wanted || zend_atomic_bool_load(request->timed_out)) {
				jb_jvm_interrupt(env, &request->target, false);
			} else {
				request->target.interrupts = 0;
			}
		}
	}
	jb_mutex_unlock(&lock);
	last_job(env);
}

void jb_watchdog_start(JNIEnv *env)
{
	jstring name = jb_jvm_text(env, "jnibridge watchdog");
	jthread thread = jb_jvm_new(env, jb_jvm_class(env, "java/lang/Thread"), "(Ljava/lang/String;)V", name);
	jb_signal_mask mask = jb_signals_block();

	if (thread && !JB_JVMTI(RunAgentThread, thread, patrol, NULL, JVMTI_THREAD_NORM_PRIORITY)) {
		jb_jvm_throw(env, "java/lang/OutOfMemoryError", "unable to create a native thread");
	}
	jb_signals_restore(mask);
}

void jb_watchdog_retire(void (*job)(JNIEnv *env))
{
	jb_mutex_lock(&lock);
	last_job = job;
	jb_condition_wake_one(&has_work);
	jb_mutex_unlock(&lock);
}

void jb_watchdog_wake_script(bool is_wanted)
{
	if (jb_gate_check_process(NULL)) {
		jb_mutex_lock(&lock);
		script_is_wanted = is_wanted;
		jb_mutex_unlock(&lock);
	}
}

void jb_watchdog_watch(JNIEnv *env)
{
	watched_request *request = &own_request;

	*request = (watched_request){NULL, &EG(timed_out), jb_jvm_make_interruptible(env)};

	jb_mutex_lock(&lock);
	request->next = requests;
	requests = request;
	if (asleep) {
		jb_condition_wake_one(&has_work);
	}
	jb_mutex_unlock(&lock);
}

void jb_watchdog_release(JNIEnv *env)
{
	jb_mutex_lock(&lock);
	for (watched_request **link = &requests; *link; link = &(*link)->next) {
		if (*link == &own_request) {
			*link = own_request.next;
			(*env)->DeleteGlobalRef(env, own_request.target.thread);
			break;
		}
	}
	jb_mutex_unlock(&lock);
}
