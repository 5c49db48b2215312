#include "jvm/shared/server/warden.h"

#include "jvm/core/by_name.h"
#include "jvm/process/threads.h"
#include "jvm/shared/protocol/threads.h"
#include "jvm/shared/server/sessions.h"
#include "jvm/shared/server/start.h"

#define HOOK_MILLISECONDS 30000
#define INITIALIZER_NANOSECONDS UINT64_C(30000000000)

static jb_condition has_work = JB_CONDITION_INITIALIZER;
static bool is_woken;
static enum {
	WATCHING,
	RUNNING_HOOKS,
	FINISHED,
} stage;

static bool is_to_be_interrupted(const jb_session *session)
{
	const jb_board *board = session->own->channel.board;

	return !session->is_closing && (session->gone_since || board->is_late || board->is_wanted);
}

/* A class whose initialiser has failed would be of no use to any request. */
static bool spares_initializer(const jb_session *session, uint64_t gone_since)
{
	if (!jb_jvm_is_initializing(&session->thread)) {
		return false;
	}
	if (!gone_since || jb_monotonic_nanoseconds() < gone_since + INITIALIZER_NANOSECONDS) {
		return true;
	}
	jb_retire("a class's initialiser has outlasted its request");
	return false;
}

/* Java may have to wait for a collection, so the server's lock is let go meanwhile. */
static void interrupt(JNIEnv *env, jb_session *session)
{
	uint64_t gone_since = session->gone_since;

	jb_mutex_unlock(&jb_server.lock);
	jb_mutex_lock(&session->thread_lock);
	if (!session->is_closing && session->own->is_busy && !spares_initializer(session, gone_since)) {
		/* With the client gone, nothing else would ever stop code that ignores the interrupt. */
		jb_jvm_interrupt(env, &session->thread, gone_since != 0);
	}
	jb_mutex_unlock(&session->thread_lock);
	jb_mutex_lock(&jb_server.lock);
}

/* A visit may end whenever the lock is let go, so each is found anew by its place in the list. */
static void look(jb_session *session)
{
	session->wants_look = false;
	for (uint32_t place = 0;; place++) {
		const jb_visit *visit = jb_session_visit_at(session, place);
		if (!visit) {
			return;
		}
		JNIEnv *visitor = visit->env;
		jb_mutex_unlock(&jb_server.lock);
		bool is_blocked = visitor && jb_jvm_is_blocked(visitor);
		jb_mutex_lock(&jb_server.lock);
		if (jb_session_visit_at(session, place) == visit) {
			visit->channel.board->is_blocked = is_blocked;
		}
	}
}

/* Returns whether it must come again soon. */
static bool patrol(JNIEnv *env, bool is_interrupt_due)
{
	bool has_more = false;

	for (jb_session *session = jb_server.sessions; session; session = session->next) {
		if (!session->own || session->threads == 0) {
			continue;
		}
		session->is_patrolled = true;
		if (session->wants_look) {
			look(session);
		}
		if (!is_to_be_interrupted(session)) {
			session->thread.interrupts = 0;
		} else if (is_interrupt_due || session->thread.interrupts == 0) {
			interrupt(env, session);
		}
		has_more |= is_to_be_interrupted(session);
		session->is_patrolled = false;
	}
	return has_more;
}

static void watch(JNIEnv *env)
{
	uint64_t next_interrupt = 0;

	while (stage == WATCHING) {
		uint64_t now = jb_monotonic_nanoseconds();
		bool is_interrupt_due = now >= next_interrupt;
		next_interrupt = is_interrupt_due ? now + JB_TICK_MILLISECONDS * UINT64_C(1000000) : next_interrupt;
		is_woken = false;
		bool has_more = patrol(env, is_interrupt_due);
		if (is_woken) {
			continue;
		}
		if (has_more) {
			jb_condition_wait_for(&has_work, &jb_server.lock, JB_TICK_MILLISECONDS);
		} else {
			jb_condition_wait(&has_work, &jb_server.lock);
		}
	}
}

static void *run(void *unused)
{
	jb_error failure = {0};
	JNIEnv *env = jb_server_start_jvm(&failure);

	jb_mutex_lock(&jb_server.lock);
	jb_server.failure = failure;
	jb_server.has_tried = true;
	jb_condition_wake_all(&jb_server.changed);
	if (env) {
		watch(env);
		jb_mutex_unlock(&jb_server.lock);
		jb_jvm_call_static(env, jb_jvm_class(env, "java/lang/Shutdown"), "shutdown", "()V");
		(*env)->ExceptionClear(env);
		/* Only so does the JVM remove its own files, and write what options ask for at exit. */
		jb_jvm_call_static(env, jb_jvm_class(env, "java/lang/Shutdown"), "halt0", "(I)V", 0);
		jb_mutex_lock(&jb_server.lock);
	}
	stage = FINISHED;
	jb_condition_wake_all(&jb_server.changed);
	jb_ring_porter();

	/* A JVM that has been left half-way would not survive the end of this thread. */
	for (;;) {
		jb_condition_wait(&has_work, &jb_server.lock);
	}
	return NULL;
}

bool jb_warden_start(void)
{
	return jb_start_thread(run, NULL);
}

const jb_error *jb_warden_await_start(void)
{
	jb_mutex_lock(&jb_server.lock);
	while (!jb_server.has_tried) {
		jb_condition_wait(&jb_server.changed, &jb_server.lock);
	}
	jb_mutex_unlock(&jb_server.lock);
	return jb_server.failure.kind ? &jb_server.failure : NULL;
}

void jb_warden_wake(void)
{
	is_woken = true;
	jb_condition_wake_one(&has_work);
}

void jb_warden_run_hooks(void)
{
	jb_mutex_lock(&jb_server.lock);
	if (stage == WATCHING && jb_server.has_tried) {
		stage = RUNNING_HOOKS;
		jb_warden_wake();
	}
	while (stage == RUNNING_HOOKS && jb_condition_wait_for(&jb_server.changed, &jb_server.lock, HOOK_MILLISECONDS)) {
	}
	jb_mutex_unlock(&jb_server.lock);
}
