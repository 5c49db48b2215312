#include "jvm/shared/server/upcalls.h"

#include "jvm/callbacks/entry_point.h"
#include "jvm/calls/invokers.h"
#include "jvm/shared/server/annexes.h"
#include "jvm/shared/server/members.h"
#include "jvm/shared/server/questions.h"
#include "jvm/shared/server/sessions.h"

static const jb_refusal ended = {
	"java/lang/IllegalStateException", "The PHP request that made this callback has ended"};
static const jb_refusal gone = {"java/lang/Error",
	"The PHP process that made this callback has gone, or has no descriptor left for another thread"};
static const jb_refusal unreachable = {
	"java/lang/IllegalStateException", "No channel to PHP can be made for this thread's callback"};

/* The client's refusal, which has to last until it has been thrown. */
static JB_THREAD_LOCAL char refusal_message[256];
static JB_THREAD_LOCAL jb_refusal client_refusal;

static const jb_refusal *get_refusal(jb_channel *channel)
{
	static const char *const classes[] = {
		"java/lang/Error", "java/lang/IllegalStateException", "java/lang/StackOverflowError"};
	jb_string_list texts = {0};

	client_refusal = (jb_refusal){NULL, refusal_message};
	if (jb_get_list(channel, &texts, 2) && texts.count > 0) {
		for (size_t i = 0; i < JB_COUNT(classes); i++) {
			client_refusal.class_name =
				strcmp(texts.items[0], classes[i]) == 0 ? classes[i] : client_refusal.class_name;
		}
		strlcpy(refusal_message, texts.items[1], sizeof(refusal_message));
		jb_channel_expect(
			channel, client_refusal.class_name && jb_text_is_plain(refusal_message, strlen(refusal_message)));
	}
	jb_string_list_free(&texts);
	if (!jb_channel_is_finished(channel)) {
		return &gone;
	}
	return client_refusal.class_name ? &client_refusal : NULL;
}

/* Sends what has been put, and serves the client until it returns. The thread may be visiting several sessions. */
static const jb_refusal *converse(jb_visit *visit, jb_open_upcall upcall)
{
	jb_visit *previous = jb_current_visit;
	jb_open_upcall *outer_upcall = visit->upcall;
	jclass caller = jb_jvm_caller;
	bool held_lock = previous && previous->holds_lock;

	if (held_lock) {
		jb_visit_unlock(previous);
	}
	jb_current_visit = visit;
	visit->upcall = &upcall;
	jb_channel_send(&visit->channel);
	jb_serve_until(visit, JB_TELL_RETURN);
	const jb_refusal *refusal = get_refusal(&visit->channel);
	visit->upcall = outer_upcall;
	jb_current_visit = previous;
	jb_jvm_caller = caller;
	if (held_lock) {
		jb_visit_lock(previous);
	}
	return refusal;
}

static bool has_id(const jb_session *session, jb_callback_id id)
{
	const jb_id_range *range = session->ids;

	while (range && (uint64_t) id - (uint64_t) range->first >= range->count) {
		range = range->next;
	}
	return range != NULL;
}

/* The thread's visits of other sessions than its own, the latest first. */
static JB_THREAD_LOCAL jb_visit *guest_visits;

static jb_visit *find_visit(jb_callback_id id)
{
	if (jb_current_visit && has_id(jb_current_visit->session, id)) {
		return jb_current_visit;
	}
	for (jb_visit *visit = guest_visits; visit; visit = visit->outer) {
		if (has_id(visit->session, id)) {
			return visit;
		}
	}
	return NULL;
}

static jb_session *find_session(jb_callback_id id)
{
	jb_session *session = jb_server.sessions;

	while (session && (session->gone_since || !has_id(session, id))) {
		session = session->next;
	}
	return session;
}

static const jb_refusal *call_through(jb_visit *visit, jb_upcall *call)
{
	jb_put_word(&visit->channel, JB_REPLY_UPCALL);
	jb_put_word(&visit->channel, call->callbacks);
	jb_put_word(&visit->channel, call->index);
	return converse(visit, (jb_open_upcall){call, jb_entry_descriptor, NULL});
}

static const jb_refusal *call_as_guest(jb_visit *visit, jb_upcall *call)
{
	jb_visit *outer = guest_visits;
	jb_visit *previous = jb_current_visit;

	/* The first in the chain is the visit of the thread's own session, if it has one. */
	visit->outer = outer ? outer : previous;
	guest_visits = visit;
	jobject own_loader = jb_annex_lend(visit);
	const jb_refusal *refusal = call_through(visit, call);
	jb_annex_take_back(visit->env, own_loader);
	guest_visits = outer;

	jb_current_visit = visit;
	jb_visit_end(visit);
	jb_current_visit = previous;
	return refusal;
}

static const jb_refusal *call_up(jb_upcall *call)
{
	jb_mutex_lock(&jb_server.lock);
	jb_visit *visit = find_visit(call->callbacks);
	jb_session *session = visit ? NULL : find_session(call->callbacks);
	jb_visit *guest = session ? jb_visit_begin(session, (JNIEnv *) call->thread) : NULL;
	jb_mutex_unlock(&jb_server.lock);

	if (EXPECTED(visit != NULL)) {
		return call_through(visit, call);
	}
	if (guest) {
		return call_as_guest(guest, call);
	}
	return session ? &unreachable : &ended;
}

static bool write_output(const char *bytes, size_t length)
{
	jb_visit *visit = jb_current_visit;

	/* A request's closing calls come after its client has stopped listening. */
	if (!visit || !visit->is_busy) {
		return false;
	}
	jb_put_word(&visit->channel, JB_REPLY_OUTPUT);
	jb_put_text(&visit->channel, bytes, length);
	return converse(visit, (jb_open_upcall){0}) == NULL;
}

static void *unlock(void)
{
	jb_visit_unlock(jb_current_visit);
	return jb_current_visit;
}

static bool lock(void *visit)
{
	jb_visit_lock(visit);
	return true;
}

static bool is_php_thread(void)
{
	return false;
}

static void **request_word(void)
{
	return jb_current_visit ? &jb_current_visit->session->bindings : NULL;
}

static void note_heap_growth(void)
{
	jb_server.growths++;
}

void jb_upcalls_startup(void)
{
	jb_client = (jb_runtime_client){
		.unlock = unlock,
		.lock = lock,
		.upcall = call_up,
		.output = write_output,
		.is_php_thread = is_php_thread,
		.request_word = request_word,
		.note_heap_growth = note_heap_growth,
	};
}

/* The questions within an upcall */

static jb_open_upcall *require_upcall(jb_visit *visit)
{
	return jb_channel_expect(&visit->channel, visit->upcall && visit->upcall->call) ? visit->upcall : NULL;
}

static jb_type result_type(const jb_open_upcall *upcall)
{
	return jb_type_of(jb_descriptor_result(upcall->descriptor));
}

bool jb_serve_read_arguments(jb_visit *visit)
{
	jb_open_upcall *upcall = require_upcall(visit);
	jb_member_record *method = jb_get_member(visit);
	bool has_receiver = jb_get_number(&visit->channel, true);

	if (!upcall || !method
		|| !jb_channel_expect(&visit->channel, strcmp(method->descriptor, upcall->descriptor) == 0)) {
		return false;
	}
	uint32_t count = method->parameter_count;
	jb_value *values = alloca((count + 1) * sizeof(jb_value));
	if (!JB_PERFORM(
			visit, read_arguments, upcall->call, method->target, has_receiver ? &values[count] : NULL, values)) {
		return false;
	}
	upcall->method = method;
	jb_reply(visit);
	for (uint32_t i = 0; i < count + has_receiver; i++) {
		jb_put_value(visit, &values[i]);
	}
	return true;
}

void jb_serve_primitive(jb_visit *visit)
{
	const jb_open_upcall *upcall = require_upcall(visit);
	const jb_value value = {.primitive.j = (jlong) jb_get_word(&visit->channel)};

	if (upcall && jb_channel_expect(&visit->channel, result_type(upcall) != JB_TYPE_OBJECT)) {
		jb_jni_operations.answer(&visit->session->connection, upcall->call, JB_TYPE_LONG, &value);
	}
}

static bool check_answer(jb_visit *visit, const jb_open_upcall *upcall, bool is_thrown, const jb_value *value)
{
	if (is_thrown) {
		return jb_channel_expect(&visit->channel, value->kind == JB_VALUE_OBJECT)
			&& jb_check_instance(visit, value->object->wrapper, "Ljava/lang/Throwable;");
	}
	if (!jb_channel_expect(&visit->channel, result_type(upcall) == JB_TYPE_OBJECT)) {
		return false;
	}
	if (upcall->method) {
		return jb_check_value(visit, &upcall->method->result, value);
	}
	/* Only the methods of the JDK's Iterable and Iterator are answered without being named. */
	jb_place result = jb_place_of(jb_descriptor_result(upcall->descriptor), 0);
	return jb_check_value(visit, &result, value);
}

bool jb_serve_answer(jb_visit *visit)
{
	const jb_open_upcall *upcall = require_upcall(visit);
	bool is_thrown = jb_get_number(&visit->channel, true);
	jb_value value;

	jb_get_value(visit, &value);
	bool is_answered = jb_channel_is_finished(&visit->channel) && upcall
		&& check_answer(visit, upcall, is_thrown, &value)
		&& JB_PERFORM(visit, answer, upcall->call, is_thrown ? JB_TYPE_VOID : JB_TYPE_OBJECT, &value);
	jb_free_texts(&value, 1);
	return is_answered && jb_reply(visit);
}
