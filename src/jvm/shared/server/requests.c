#include "jvm/shared/server/requests.h"

#include "jvm/callbacks/natives.h"
#include "jvm/calls/invokers.h"
#include "jvm/classes/table.h"
#include "jvm/core/by_name.h"
#include "jvm/core/helpers.h"
#include "jvm/heap/collection.h"
#include "jvm/heap/usage.h"
#include "jvm/process/guard.h"
#include "jvm/process/output.h"
#include "jvm/shared/server/annexes.h"
#include "jvm/shared/server/bequests.h"
#include "jvm/shared/server/sessions.h"

/* A heap that is this full after a collection would fail the next request too. */
#define FULL_PERCENT 85

/* The table of classes keeps a few hundred bytes for each, even once it is unloaded. */
#define MOST_CLASSES 500000

static jclass request_class;

static jobject share_request(JNIEnv *env, jb_session *session, jobject made)
{
	jobject global = made ? (*env)->NewGlobalRef(env, made) : NULL;

	/* The porter must never wait for Java, so the server's lock cannot guard this. */
	jb_mutex_lock(&session->request_lock);
	if (!session->request) {
		session->request = global;
		global = NULL;
	}
	jobject request = (*env)->NewLocalRef(env, session->request);
	jb_mutex_unlock(&session->request_lock);
	(*env)->DeleteGlobalRef(env, global);
	return request;
}

static jobject JNICALL find_request(JNIEnv *env, jclass class)
{
	if (!jb_current_visit) {
		return NULL;
	}
	jobject request = share_request(env, jb_current_visit->session, NULL);
	jobject made = request ? NULL : jb_jvm_new(env, class, "()V");
	return made ? share_request(env, jb_current_visit->session, made) : request;
}

static jobject JNICALL find_annex(JNIEnv *env, jclass class)
{
	const jb_annex *annex = jb_current_visit ? jb_current_visit->session->annex : NULL;

	return annex ? (*env)->NewLocalRef(env, annex->loader) : NULL;
}

static void JNICALL set_in(JNIEnv *env, jclass system, jobject stream)
{
	jb_jvm_call_static(env, request_class, "setIn", "(Ljava/io/InputStream;)V", stream);
}

static void JNICALL set_out(JNIEnv *env, jclass system, jobject stream)
{
	jb_jvm_call_static(env, request_class, "setOut", "(Ljava/io/PrintStream;)V", stream);
}

static void JNICALL set_err(JNIEnv *env, jclass system, jobject stream)
{
	jb_jvm_call_static(env, request_class, "setErr", "(Ljava/io/PrintStream;)V", stream);
}

void jb_requests_startup(JNIEnv *env)
{
	jclass system = jb_jvm_class(env, "java/lang/System");

	jb_jvm_output_class(env);
	request_class = jb_jvm_helper(env, "jnibridge/Request");
	jb_jvm_register(env, request_class, "find", "()Ljnibridge/Request;", (void *) find_request);
	jb_jvm_register(env, request_class, "annex", "()Ljnibridge/Annex;", (void *) find_annex);
	jb_jvm_call_static(env, request_class, "install", "()V");
	jb_jvm_register(env, system, "setIn0", "(Ljava/io/InputStream;)V", (void *) set_in);
	jb_jvm_register(env, system, "setOut0", "(Ljava/io/PrintStream;)V", (void *) set_out);
	jb_jvm_register(env, system, "setErr0", "(Ljava/io/PrintStream;)V", (void *) set_err);
}

static void replace_thread(jb_visit *visit, jb_interruptible thread, bool is_closing)
{
	jb_session *session = visit->session;

	jb_mutex_lock(&session->thread_lock);
	(*visit->env)->DeleteGlobalRef(visit->env, session->thread.thread);
	session->thread = thread;
	session->is_closing = is_closing;
	jb_mutex_unlock(&session->thread_lock);
}

void jb_request_begin(jb_visit *visit)
{
	jb_session *session = visit->session;

	jb_jvm_has_started_thread = false;
	replace_thread(visit, jb_jvm_make_interruptible(visit->env), false);
	jb_mutex_lock(&jb_server.lock);
	session->has_clock = pthread_getcpuclockid(pthread_self(), &session->clock) == 0;
	jb_mutex_unlock(&jb_server.lock);
}

static void forget_callbacks(jb_session *session)
{
	jb_mutex_lock(&jb_server.lock);
	while (session->ids) {
		jb_id_range *range = session->ids;
		session->ids = range->next;
		free(range);
	}
	jb_session_dismiss_guests(session);
	jb_server.last_request = jb_monotonic_nanoseconds();
	jb_mutex_unlock(&jb_server.lock);
}

void jb_request_release(jb_visit *visit)
{
	jb_session *session = visit->session;

	jb_visit_lock(visit);
	jb_jni_operations.end_request(&session->connection);
	jb_slots_clear(&session->handles);
	jb_visit_unlock(visit);

	jb_mutex_lock(&session->request_lock);
	(*visit->env)->DeleteGlobalRef(visit->env, session->request);
	session->request = NULL;
	jb_mutex_unlock(&session->request_lock);
}

/* An Error that the warden has thrown at the thread arrives with its next Java code, which must not be a bequest. */
static bool take_late_error(JNIEnv *env, void *unused)
{
	jb_jvm_call_static(env, jb_jvm_class(env, "java/lang/Thread"), "interrupted", "()Z");
	return true;
}

void jb_request_end(jb_visit *visit, bool has_ended)
{
	jb_session *session = visit->session;

	replace_thread(visit, (jb_interruptible){.gate = &jb_thread_gate}, !has_ended);
	forget_callbacks(session);
	if (session->latest_bequest) {
		jb_gate_run(visit->env, take_late_error, NULL);
		jb_gate_forget_failure(visit->env);
		jb_bequests_make(visit);
	}
	session->annex = NULL;
	jb_jvm_caller = NULL;
	if (has_ended) {
		jb_request_release(visit);
	} else {
		jb_jvm_unbind_all(visit->env);
	}
	if (jb_jvm_class_count() > MOST_CLASSES) {
		jb_retire("it has met very many classes");
	}
	if (jb_server.retirement) {
		jb_ring_porter();
	}
}

void jb_request_check_heap(jb_visit *visit)
{
	jb_jvm_collect(visit->env, NULL);

	jb_heap_usage usage = jb_jvm_heap_usage(visit->env);
	if (usage.used > usage.limit / 100 * FULL_PERCENT) {
		jb_retire("its heap is full");
		visit->channel.board->is_retired = true;
	}
}
