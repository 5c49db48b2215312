#include "jvm/shared/client/values.h"

#include "jvm/shared/client/classes.h"

/* The server gives the lowest numbers first, but some may have gone astray in replies that were never read. */
#define MOST_SKIPPED_NUMBERS (1 << 20)

uint32_t jb_refuse_lost_handle(jb_connection *connection)
{
	return jb_fail(&connection->failure.error, JB_ERROR_JNI,
		"This object is lost: its shared JVM has gone, or it was made before pcntl_fork()");
}

bool jb_check_values(jb_connection *connection, const jb_value *values, uint32_t count)
{
	for (uint32_t i = 0; i < count; i++) {
		if (values[i].kind == JB_VALUE_OBJECT) {
			jb_handle_number(connection, values[i].object);
		} else if (values[i].kind >= JB_VALUE_TEXT) {
			jb_check_length(values[i].text, &connection->failure.error);
		}
	}
	return !jb_has_failed(connection);
}

void jb_put_values(jb_channel *channel, const jb_value *values, uint32_t count)
{
	for (const jb_value *value = values; channel && value < values + count; value++) {
		uint64_t payload = value->kind >= JB_VALUE_TEXT ? ZSTR_LEN(value->text) : (uint64_t) value->primitive.j;
		if (value->kind == JB_VALUE_OBJECT) {
			payload = jb_shared_handle_of(value->object)->number;
		}
		jb_put_word(channel, jb_value_head(value, 0, payload));
		jb_put_word(channel, payload);
		if (value->kind >= JB_VALUE_TEXT) {
			jb_put_bytes(channel, ZSTR_VAL(value->text), payload);
		}
	}
}

jb_channel *jb_begin_with_value(jb_connection *connection, const uint64_t *words, size_t count, const jb_value *value)
{
	jb_channel *channel = jb_check_values(connection, value, 1) ? jb_begin_message(connection, words, count) : NULL;

	jb_put_values(channel, value, 1);
	return channel;
}

static jb_shared_handle *add_handle(jb_shared_state *state, uint32_t number)
{
	jb_shared_handle *handle = pemalloc(sizeof(*handle), true);

	*handle = (jb_shared_handle){.number = number, .older = state->newest_handle};
	if (handle->older) {
		handle->older->newer = handle;
	}
	state->newest_handle = handle;
	state->handles[number] = handle;
	return handle;
}

static void remove_handle(jb_shared_state *state, jb_shared_handle *handle)
{
	*(handle->newer ? &handle->newer->older : &state->newest_handle) = handle->older;
	if (handle->older) {
		handle->older->newer = handle->newer;
	}
	free(handle);
}

static jb_handle *receive_handle(jb_shared_state *state, jb_channel *channel, uint64_t number)
{
	if (!jb_channel_expect(channel, number <= (uint64_t) state->handle_capacity + MOST_SKIPPED_NUMBERS)
		|| number == 0) {
		return NULL;
	}
	state->handles = jb_table_reach(state->handles, &state->handle_capacity, number);
	jb_shared_handle *handle = state->handles[number] ? state->handles[number] : add_handle(state, number);
	handle->head.count++;
	handle->receipts++;
	return &handle->head;
}

void jb_shared_release(jb_connection *connection, jb_handle *released)
{
	jb_shared_state *state = jb_shared_state_of(connection);
	jb_shared_handle *handle = jb_shared_handle_of(released);

	if (EXPECTED(handle->number)) {
		state->handles[handle->number] = NULL;
		jb_tell(connection, JB_WORDS(JB_TELL_RELEASE, handle->number, handle->receipts));
	}
	remove_handle(state, handle);
}

void jb_drop_value(jb_connection *connection, const jb_value *value)
{
	if (value->kind == JB_VALUE_TEXT) {
		zend_string_release(value->text);
	} else if (value->kind == JB_VALUE_OBJECT && --value->object->count == 0) {
		jb_shared_release(connection, value->object);
	}
}

/* Its class is still the server's number. */
static zend_always_inline void get_value(jb_shared_state *state, jb_channel *channel, jb_value *value)
{
	uint64_t head = jb_get_word(channel);
	uint64_t payload = jb_get_word(channel);

	*value = jb_channel_expect(channel, jb_value_is_intact(head, payload)) ? jb_value_of_head(head) : JB_NULL_VALUE;
	if (value->kind == JB_VALUE_OBJECT) {
		value->object = receive_handle(state, channel, payload);
	} else if (value->kind == JB_VALUE_TEXT) {
		value->text = jb_get_rest_of_text(channel, payload);
	} else {
		value->primitive.j = (jlong) payload;
	}
	bool lacks_payload = (value->kind == JB_VALUE_OBJECT || value->kind == JB_VALUE_TEXT) && !value->object;
	if (UNEXPECTED(lacks_payload || value->kind > JB_VALUE_TEXT)) {
		jb_channel_break(channel, JB_CHANNEL_DAMAGED);
		*value = JB_NULL_VALUE;
	} else if (value->kind == JB_VALUE_NULL) {
		*value = JB_NULL_VALUE;
	}
}

static zend_always_inline bool find_class(jb_connection *connection, jb_value *value)
{
	return !value->class || (value->class = jb_class_with_number(connection, value->class)) != 0;
}

static void drop_values(jb_connection *connection, jb_value *values, uint32_t count)
{
	for (uint32_t i = 0; i < count; i++) {
		jb_drop_value(connection, &values[i]);
		values[i] = JB_NULL_VALUE;
	}
}

bool jb_end_with_values(jb_connection *connection, jb_channel *channel, jb_value *values, uint32_t count)
{
	for (uint32_t i = 0; i < count; i++) {
		get_value(jb_shared_state_of(connection), channel, &values[i]);
	}
	bool is_read = jb_end_reply(connection, channel);
	for (uint32_t i = 0; is_read && i < count; i++) {
		is_read = find_class(connection, &values[i]);
	}
	if (UNEXPECTED(!is_read)) {
		drop_values(connection, values, count);
	}
	return is_read;
}

bool jb_reject_values(jb_connection *connection, jb_channel *channel, jb_value *values, uint32_t count)
{
	drop_values(connection, values, count);
	return jb_reject_reply(connection, channel);
}

bool jb_end_with_handle(jb_connection *connection, jb_channel *channel, jb_handle **handle)
{
	*handle = receive_handle(jb_shared_state_of(connection), channel, jb_get_word(channel));

	const jb_value value = jb_object_value(*handle);
	if (!jb_end_reply(connection, channel)) {
		jb_drop_value(connection, &value);
		*handle = NULL;
		return false;
	}
	return true;
}

bool jb_exchange_for_object(jb_connection *connection, jb_channel *channel, jb_handle **object)
{
	return jb_exchange(connection, channel) && jb_end_with_handle(connection, channel, object)
		&& (*object || jb_reject_reply(connection, channel));
}

void jb_drop_chain(jb_connection *connection, jb_thrown *thrown)
{
	while (thrown) {
		jb_thrown *cause = thrown->cause;
		jb_drop_value(connection, &thrown->throwable);
		if (thrown->message) {
			zend_string_release(thrown->message);
		}
		efree(thrown);
		thrown = cause;
	}
}

bool jb_end_with_chain(jb_connection *connection, jb_channel *channel, jb_thrown **thrown)
{
	jb_thrown **place = thrown;
	uint32_t causes = 0;

	do {
		jb_thrown *link = *place = ecalloc(1, sizeof(*link));
		get_value(jb_shared_state_of(connection), channel, &link->throwable);
		jb_channel_expect(channel, link->throwable.kind == JB_VALUE_OBJECT && link->throwable.class);
		link->message = jb_get_number(channel, true) ? jb_get_text(channel) : NULL;
		place = &link->cause;
	} while (jb_get_number(channel, causes++ < JB_MAX_CAUSES));

	bool is_read = jb_end_reply(connection, channel);
	for (jb_thrown *link = *thrown; is_read && link; link = link->cause) {
		is_read = find_class(connection, &link->throwable);
	}
	if (!is_read) {
		jb_drop_chain(connection, *thrown);
		*thrown = NULL;
	}
	return is_read;
}

static void forget_numbers(jb_shared_state *state)
{
	free(state->handles);
	state->handles = NULL;
	state->handle_capacity = 0;
}

void jb_handles_orphan(jb_connection *connection)
{
	jb_shared_state *state = jb_shared_state_of(connection);

	for (jb_shared_handle *handle = state->newest_handle; handle; handle = handle->older) {
		handle->number = 0;
	}
	forget_numbers(state);
}

void jb_handle_adopt(jb_connection *connection, jb_shared_handle *orphan, jb_handle *fresh)
{
	jb_shared_state *state = jb_shared_state_of(connection);
	jb_shared_handle *replaced = jb_shared_handle_of(fresh);

	if (fresh->count > 1 || !replaced->number) {
		const jb_value value = jb_object_value(fresh);
		jb_drop_value(connection, &value);
		return;
	}
	orphan->number = replaced->number;
	orphan->receipts = replaced->receipts;
	state->handles[orphan->number] = orphan;
	remove_handle(state, replaced);
}

void jb_handles_free(jb_connection *connection)
{
	jb_shared_state *state = jb_shared_state_of(connection);

	while (state->newest_handle) {
		jb_shared_handle *freed = state->newest_handle;
		state->newest_handle = freed->older;
		free(freed);
	}
	forget_numbers(state);
}
