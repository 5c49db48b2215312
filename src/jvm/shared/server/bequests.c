#include "jvm/shared/server/bequests.h"

#include "jvm/shared/server/members.h"
#include "jvm/shared/server/questions.h"
#include "jvm/shared/server/sessions.h"

/* It owns its texts, and a count of each of its handles. */
typedef struct jb_bequest {
	jb_call call;
	uint32_t number;
	struct jb_bequest *earlier;
	struct jb_bequest *later;
	jb_value arguments[];
} bequest;

static void for_each_handle(jb_session *session, const jb_call *call, void (*act)(jb_session *, jb_handle *))
{
	if (call->receiver) {
		act(session, call->receiver);
	}
	for (uint32_t i = 0; i < call->method->parameter_count; i++) {
		if (call->arguments[i].kind == JB_VALUE_OBJECT) {
			act(session, call->arguments[i].object);
		}
	}
}

static void retain(jb_session *session, jb_handle *handle)
{
	handle->count++;
}

static void release(jb_session *session, jb_handle *handle)
{
	jb_held_release(session, handle->wrapper, 1);
}

bool jb_serve_bequeath(jb_visit *visit)
{
	jb_session *session = visit->session;
	jb_member_record *method = jb_get_method(visit);

	if (!method) {
		return false;
	}
	bequest *made = pecalloc(1, sizeof(*made) + method->parameter_count * sizeof(jb_value), true);
	made->call = (jb_call){.method = method, .arguments = made->arguments};
	if (!jb_get_call(visit, &made->call)) {
		jb_free_texts(made->arguments, method->parameter_count);
		free(made);
		return false;
	}
	for_each_handle(session, &made->call, retain);
	made->number = jb_slots_add(&session->bequests, made);
	made->earlier = session->latest_bequest;
	if (made->earlier) {
		made->earlier->later = made;
	}
	session->latest_bequest = made;
	return jb_reply_word(visit, made->number);
}

static void unlist(jb_session *session, const bequest *listed)
{
	*(listed->later ? &listed->later->earlier : &session->latest_bequest) = listed->earlier;
	if (listed->earlier) {
		listed->earlier->later = listed->later;
	}
	jb_slots_remove(&session->bequests, listed->number);
}

static void free_bequest(jb_session *session, bequest *unlisted)
{
	for_each_handle(session, &unlisted->call, release);
	jb_free_texts(unlisted->arguments, unlisted->call.method->parameter_count);
	free(unlisted);
}

void jb_serve_revoke(jb_visit *visit)
{
	bequest *revoked = jb_slots_at(&visit->session->bequests, jb_get_word(&visit->channel));

	if (jb_channel_expect(&visit->channel, revoked != NULL) && revoked) {
		unlist(visit->session, revoked);
		free_bequest(visit->session, revoked);
	}
}

void jb_bequests_make(jb_visit *visit)
{
	jb_session *session = visit->session;

	jb_visit_lock(visit);
	while (session->latest_bequest) {
		bequest *due = session->latest_bequest;
		jb_target *target = due->call.method->target;
		unlist(session, due);
		if (!target->call(
				&session->connection, target, due->call.receiver, due->arguments, JB_WANT_NOTHING, &(jb_value){0})) {
			jb_log_failure(visit, "a closing call");
		}
		free_bequest(session, due);
	}
	jb_visit_unlock(visit);
}
