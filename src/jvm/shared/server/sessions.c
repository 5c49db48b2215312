#include "jvm/shared/server/sessions.h"

#include "jvm/core/attachment.h"
#include "jvm/shared/protocol/control.h"
#include "jvm/shared/protocol/threads.h"
#include "jvm/shared/server/questions.h"
#include "jvm/shared/server/requests.h"
#include "jvm/shared/server/start.h"
#include "jvm/shared/server/warden.h"

#include <unistd.h>

/* src/runtime/jni may hold a local reference for each argument of a call. */
#define FRAME_CAPACITY 1024

/* Each keeps a thread and a descriptor in the client. */
#define MOST_IDLE_VISITS 8

static const bool always = true;

jb_session *jb_session_open(int control)
{
	jb_session *session = pemalloc(sizeof(*session), true);

	*session = (jb_session){
		.control = control,
		.lock = JB_MUTEX_INITIALIZER,
		.request_lock = JB_MUTEX_INITIALIZER,
		.thread_lock = JB_MUTEX_INITIALIZER,
		.connection = {.operations = &jb_jni_operations,
			.runtime = &jb_server_provider.runtime,
			.must_unlock = &always},
		.next = jb_server.sessions,
	};
	jb_jni_operations.connect(&session->connection);
	jb_server.sessions = session;
	return session;
}

static jb_visit *add_visit(jb_session *session, const jb_channel *channel)
{
	jb_visit *visit = pemalloc(sizeof(*visit), true);

	*visit = (jb_visit){
		.channel = *channel,
		.session = session,
		.next = session->visits,
		.request_number = session->request_number,
	};
	session->visits = visit;
	return visit;
}

static void remove_visit(jb_visit *visit)
{
	jb_visit **link = &visit->session->visits;

	while (*link != visit) {
		link = &(*link)->next;
	}
	*link = visit->next;
	jb_channel_free(&visit->channel);
	free(visit);
}

jb_visit *jb_session_visit_at(const jb_session *session, uint32_t place)
{
	jb_visit *visit = session->visits;

	for (; visit && place > 0; place--) {
		visit = visit->next;
	}
	return visit;
}

void jb_session_dismiss_guests(jb_session *session)
{
	session->request_number++;
	for (jb_visit *visit = session->visits, *next; visit; visit = next) {
		next = visit->next;
		if (visit->is_idle) {
			remove_visit(visit);
		}
	}
}

jb_visit *jb_visit_begin(jb_session *session, JNIEnv *env)
{
	jb_visit *visit = session->visits;
	jb_channel channel;

	while (visit && !visit->is_idle) {
		visit = visit->next;
	}
	if (!visit && !jb_control_offer_channel(session->control, &channel)) {
		return NULL;
	}
	visit = visit ? visit : add_visit(session, &channel);
	visit->is_idle = false;
	visit->env = env;
	session->threads++;
	return visit;
}

/* The last thread to leave frees the references, since any other might still be using one. */
static void leave_session(jb_visit *visit)
{
	jb_session *session = visit->session;

	if (session->threads == 1 && session->is_closing && visit->env) {
		jb_mutex_unlock(&jb_server.lock);
		jb_request_release(visit);
		jb_mutex_lock(&jb_server.lock);
	}
	visit->env = NULL;
	if (--session->threads == 0) {
		jb_ring_porter();
	}
}

static uint32_t count_idle_visits(const jb_session *session)
{
	uint32_t count = 0;

	for (const jb_visit *visit = session->visits; visit; visit = visit->next) {
		count += visit->is_idle;
	}
	return count;
}

void jb_visit_end(jb_visit *visit)
{
	jb_mutex_lock(&jb_server.lock);
	leave_session(visit);
	visit->is_idle = true;
	if (visit->request_number != visit->session->request_number || !jb_channel_is_sound(&visit->channel)
		|| count_idle_visits(visit->session) > MOST_IDLE_VISITS) {
		remove_visit(visit);
	}
	jb_mutex_unlock(&jb_server.lock);
}

/* A session's threads */

static bool attach(jb_visit *visit, jb_error *error)
{
	JNIEnv *env = jb_jvm_attach_thread(error);

	if (env && (*env)->PushLocalFrame(env, FRAME_CAPACITY) != JNI_OK) {
		(*env)->ExceptionClear(env);
	}
	jb_mutex_lock(&jb_server.lock);
	visit->env = env;
	jb_mutex_unlock(&jb_server.lock);
	if (!env) {
		jb_retire("it has no memory left for a thread");
	}
	return env != NULL;
}

/* The thread for the next request is made while the client is doing other things. */
static void serve_requests(jb_visit *visit, jb_error *error)
{
	while (attach(visit, error)) {
		jb_request_begin(visit);
		bool has_ended = jb_serve_until(visit, JB_TELL_END) && jb_channel_is_finished(&visit->channel);
		jb_request_end(visit, has_ended);
		if (!has_ended) {
			return;
		}
		jb_jvm_detach_thread();
	}
	visit->session->is_closing = true;
}

static void *serve_channel(void *context)
{
	jb_visit *visit = context;
	jb_session *session = visit->session;
	const jb_error *failure = jb_warden_await_start();
	jb_error error = {0};

	jb_current_visit = visit;
	if (failure) {
		jb_refuse_all(visit, failure);
	} else if (visit == session->own) {
		serve_requests(visit, &error);
	} else if (attach(visit, &error)) {
		jb_serve_until(visit, JB_TELL_END);
	}
	jb_error_clear(&error);
	if (visit->channel.state == JB_CHANNEL_DAMAGED) {
		jb_log("process %ld has sent a damaged message", (long) jb_control_peer(session->control).pid);
	}

	jb_mutex_lock(&jb_server.lock);
	jb_channel_shut(&visit->channel);
	if (visit == session->own) {
		session->has_clock = false;
		shutdown(session->control, SHUT_RDWR);
	}
	leave_session(visit);
	jb_mutex_unlock(&jb_server.lock);
	jb_current_visit = NULL;
	return NULL;
}

bool jb_session_take_channel(jb_session *session, jb_channel_key key)
{
	jb_channel channel;

	if (!jb_channel_join(&channel, key)) {
		return false;
	}
	jb_visit *visit = add_visit(session, &channel);
	session->own = session->own ? session->own : visit;
	if (!jb_start_thread(serve_channel, visit)) {
		jb_log("cannot start a thread for a client: %s", strerror(errno));
		return false;
	}
	session->threads++;
	return true;
}

void jb_session_post_time(const jb_session *session)
{
	struct timespec time;

	if (session->has_clock && clock_gettime(session->clock, &time) == 0) {
		session->own->channel.board->processor_time = time.tv_sec * UINT64_C(1000000000) + time.tv_nsec;
	}
}

void jb_session_note_gone(jb_session *session)
{
	session->gone_since = jb_monotonic_nanoseconds();
	shutdown(session->control, SHUT_RDWR);
	for (const jb_visit *visit = session->visits; visit; visit = visit->next) {
		jb_channel_shut(&visit->channel);
	}
}

static void free_session(jb_session *session)
{
	while (session->visits) {
		remove_visit(session->visits);
	}
	session->connection.thread = NULL;
	jb_jni_operations.disconnect(&session->connection);
	jb_slots_clear(&session->handles);
	jb_slots_clear(&session->bequests);
	jb_slots_clear(&session->members);
	jb_arena_free(&session->arena);
	close(session->control);
	free(session);
}

void jb_sessions_sweep(void)
{
	for (jb_session **link = &jb_server.sessions; *link;) {
		jb_session *session = *link;
		if (session->gone_since && session->threads == 0 && !session->is_patrolled) {
			*link = session->next;
			free_session(session);
		} else {
			link = &session->next;
		}
	}
}
