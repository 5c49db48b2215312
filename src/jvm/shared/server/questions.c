#include "jvm/shared/server/questions.h"

#include "jvm/calls/invokers.h"
#include "jvm/heap/usage.h"
#include "jvm/shared/server/annexes.h"
#include "jvm/shared/server/bequests.h"
#include "jvm/shared/server/descriptors.h"
#include "jvm/shared/server/sessions.h"
#include "jvm/shared/server/upcalls.h"

#define ANSWER_ROW(NAME, name) jb_serve_##name,

static bool (*const answers[JB_QUESTION_COUNT])(jb_visit *visit) = {JB_QUESTIONS(ANSWER_ROW)};

bool jb_reply(jb_visit *visit)
{
	jb_put_word(&visit->channel, JB_REPLY_DONE);
	return true;
}

bool jb_reply_word(jb_visit *visit, uint64_t word)
{
	jb_reply(visit);
	jb_put_word(jb_channel_seal(&visit->channel), word);
	return true;
}

bool jb_reply_value(jb_visit *visit, const jb_value *value)
{
	jb_reply(visit);
	jb_put_value(visit, value);
	return true;
}

bool jb_reply_handle(jb_visit *visit, jb_handle *handle)
{
	jb_reply(visit);
	jb_channel_seal(&visit->channel);
	jb_put_handle(visit, handle, false);
	return true;
}

bool jb_reply_list(jb_visit *visit, jb_string_list *list)
{
	jb_reply(visit);
	jb_put_list(&visit->channel, list);
	jb_string_list_free(list);
	return true;
}

/* The client reads the board after each reply, so it is written only when there is news. */
static zend_always_inline void post(_Atomic uint32_t *notice, uint32_t value)
{
	if (UNEXPECTED(*notice != value)) {
		*notice = value;
	}
}

static zend_always_inline void post_news(const jb_visit *visit)
{
	jb_session *session = visit->session;
	jb_board *board = session->own->channel.board;

	post(&board->collections, jb_jvm_collections);
	post(&board->growths, jb_server.growths);
	if (UNEXPECTED(jb_channel_peer_sleeps(&visit->channel)) && visit == session->own) {
		jb_session_post_time(session);
	}
}

static zend_always_inline void answer(jb_visit *visit, uint64_t question)
{
	const jb_annex *annex = visit->session->annex;
	bool was_busy = atomic_load_explicit(&visit->is_busy, memory_order_relaxed);

	jb_jvm_caller = annex ? annex->caller : NULL;
	atomic_store_explicit(&visit->is_busy, true, memory_order_relaxed);
	if (UNEXPECTED(!answers[question](visit))) {
		jb_put_failure(visit);
	}
	atomic_store_explicit(&visit->is_busy, was_busy, memory_order_relaxed);
	post_news(visit);
	jb_channel_send(&visit->channel);
	jb_descriptors_watch(visit);
}

static void release(jb_visit *visit)
{
	jb_held *held = jb_get_any_handle(visit);
	uint32_t count = jb_get_number(&visit->channel, held ? held->sendings : 0);

	if (jb_channel_expect(&visit->channel, count > 0) && held) {
		held->sendings -= count;
		jb_held_release(visit->session, held, count);
	}
}

static void heed(jb_visit *visit, uint64_t message)
{
	if (message == JB_TELL_RELEASE) {
		release(visit);
	} else if (message == JB_TELL_REVOKE) {
		jb_serve_revoke(visit);
	} else if (jb_channel_expect(&visit->channel, message == JB_TELL_PRIMITIVE)) {
		jb_serve_primitive(visit);
	}
	jb_channel_is_finished(&visit->channel);
}

bool jb_serve_until(jb_visit *visit, jb_client_message last)
{
	while (jb_channel_receive(&visit->channel)) {
		uint64_t message = jb_get_word(&visit->channel);
		if (message == last) {
			return true;
		}
		jb_visit_lock(visit);
		if (message < JB_QUESTION_COUNT) {
			answer(visit, message);
		} else {
			heed(visit, message);
		}
		jb_visit_unlock(visit);
	}
	return false;
}

void jb_refuse_all(jb_visit *visit, const jb_error *error)
{
	jb_retire("it has failed to start");
	while (jb_channel_receive(&visit->channel)) {
		bool is_question = jb_get_word(&visit->channel) < JB_QUESTION_COUNT;
		jb_channel_skip(&visit->channel);
		if (is_question) {
			jb_put_error(&visit->channel, error);
			jb_channel_send(&visit->channel);
		}
	}
}
