/*
 * Values in a session's messages, and the numbers by which a client knows handles. These need the session's lock.
 *
 * An interned handle may be on its way to the client again while the client is releasing it. So each side counts how
 * often it has crossed, and a release says how many of those it is for.
 */

#ifndef JB_JVM_SHARED_SERVER_VALUES_H
#define JB_JVM_SHARED_SERVER_VALUES_H

#include "jvm/shared/server/server.h"

/* A handle's `wrapper` points to it. */
typedef struct {
	jb_handle *handle;
	uint32_t number;
	uint32_t sendings;
	jb_class_id class; /* 0 until it is known */
	bool is_weak;
	bool is_marked;
} jb_held;

/* These break the channel for a number that is not in use. The first two take 0 for none, which gives NULL or 0. */
jb_held *jb_get_any_handle(jb_visit *visit);
jb_class_id jb_get_any_class(jb_visit *visit);
jb_held *jb_get_handle(jb_visit *visit); /* one that is not weak */
jb_class_id jb_get_class(jb_visit *visit);

static zend_always_inline jb_handle *jb_handle_of(const jb_held *held)
{
	return held ? held->handle : NULL;
}

/* The value owns its text, and borrows its handle. It is null if the channel is broken. */
void jb_get_value(jb_visit *visit, jb_value *value);

void jb_free_texts(const jb_value *values, uint32_t count);

/* These take over what has come out of an operation. The first takes NULL too. */
void jb_put_handle(jb_visit *visit, jb_handle *handle, bool is_weak);
void jb_put_value(jb_visit *visit, const jb_value *value);
void jb_put_chain(jb_visit *visit, jb_thrown *thrown);

/* Gives up counts of a handle. */
void jb_held_release(jb_session *session, jb_held *held, uint32_t count);

/* A whole reply. It needs no lock. */
void jb_put_error(jb_channel *channel, const jb_error *error);

/* Replies with the connection's failure, and clears it. */
void jb_put_failure(jb_visit *visit);

/* Clears it, and writes it to the log. */
void jb_log_failure(jb_visit *visit, const char *doing);

#endif
