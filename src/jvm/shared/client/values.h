/* Values in a client's messages, and its handles. server/values.h says how a handle's crossings are counted. */

#ifndef JB_JVM_SHARED_CLIENT_VALUES_H
#define JB_JVM_SHARED_CLIENT_VALUES_H

#include "jvm/shared/client/exchange.h"

typedef struct jb_shared_handle {
	jb_handle head;
	uint32_t number; /* 0 once its JVM is lost */
	uint32_t receipts;

	/* PHP keeps constants and classes for the whole request, so they are fetched again from the next JVM. */
	jb_target *field;
	jb_class_id class;

	struct jb_shared_handle *older;
	struct jb_shared_handle *newer;
} jb_shared_handle;

static zend_always_inline jb_shared_handle *jb_shared_handle_of(jb_handle *handle)
{
	return (jb_shared_handle *) handle;
}

ZEND_COLD uint32_t jb_refuse_lost_handle(jb_connection *connection);

/* Fails for one whose JVM is lost. */
static zend_always_inline uint32_t jb_handle_number(jb_connection *connection, jb_handle *handle)
{
	uint32_t number = jb_shared_handle_of(handle)->number;

	return EXPECTED(number) ? number : jb_refuse_lost_handle(connection);
}

/* Whether they can be put. */
bool jb_check_values(jb_connection *connection, const jb_value *values, uint32_t count);

/* Takes a NULL channel too. */
void jb_put_values(jb_channel *channel, const jb_value *values, uint32_t count);

/* Like jb_begin_message(), with one value after the words. */
jb_channel *jb_begin_with_value(jb_connection *connection, const uint64_t *words, size_t count, const jb_value *value);

/* These read the rest of a reply, and end it. Nothing comes out if they fail. A handle may be NULL. */
bool jb_end_with_values(jb_connection *connection, jb_channel *channel, jb_value *values, uint32_t count);
bool jb_end_with_handle(jb_connection *connection, jb_channel *channel, jb_handle **handle);
bool jb_end_with_chain(jb_connection *connection, jb_channel *channel, jb_thrown **thrown);

/* The bridge relies on getting what a place of this type can hold, in the form that it wants. */
static zend_always_inline bool jb_value_is_expected(jb_type type, jb_want want, const jb_value *value)
{
	if (type != JB_TYPE_OBJECT) {
		return value->kind == type;
	}
	if (value->kind == JB_VALUE_OBJECT) {
		return want == JB_WANT_HANDLE || (want != JB_WANT_NOTHING && value->class);
	}
	return want == JB_WANT_VALUE || value->kind == JB_VALUE_NULL;
}

/* Like jb_reject_reply(), and drops the values that have come out of it. */
ZEND_COLD bool jb_reject_values(jb_connection *connection, jb_channel *channel, jb_value *values, uint32_t count);

/* The exchange and the end, for a reply that is one object. */
bool jb_exchange_for_object(jb_connection *connection, jb_channel *channel, jb_handle **object);

void jb_drop_value(jb_connection *connection, const jb_value *value);
void jb_drop_chain(jb_connection *connection, jb_thrown *thrown);

/* The runtime's release(). */
void jb_shared_release(jb_connection *connection, jb_handle *released);

/* For when the link is lost. */
void jb_handles_orphan(jb_connection *connection);

/* Gives an orphan the place of a new handle. */
void jb_handle_adopt(jb_connection *connection, jb_shared_handle *orphan, jb_handle *fresh);

/* For when the request has ended. */
void jb_handles_free(jb_connection *connection);

#endif
