#include "jvm/shared/server/values.h"

#include "jvm/classes/table.h"
#include "jvm/shared/protocol/texts.h"

jb_held *jb_get_any_handle(jb_visit *visit)
{
	uint64_t number = jb_get_word(&visit->channel);
	jb_held *held = jb_slots_at(&visit->session->handles, number);

	jb_channel_expect(&visit->channel, held || number == 0);
	return held;
}

static zend_always_inline jb_held *require_strong(jb_visit *visit, jb_held *held)
{
	return jb_channel_expect(&visit->channel, held && !held->is_weak) ? held : NULL;
}

jb_held *jb_get_handle(jb_visit *visit)
{
	return require_strong(visit, jb_get_any_handle(visit));
}

jb_class_id jb_get_any_class(jb_visit *visit)
{
	return jb_get_number(&visit->channel, jb_jvm_class_count());
}

jb_class_id jb_get_class(jb_visit *visit)
{
	jb_class_id id = jb_get_any_class(visit);

	jb_channel_expect(&visit->channel, id != 0);
	return id;
}

void jb_get_value(jb_visit *visit, jb_value *value)
{
	jb_channel *channel = &visit->channel;
	uint64_t head = jb_get_word(channel);
	uint64_t payload = jb_get_word(channel);

	*value = jb_value_of_head(head);
	jb_channel_expect(channel,
		jb_value_is_intact(head, payload) && value->kind <= JB_VALUE_BYTES && value->role <= JB_ROLE_REPLACEMENT);
	if (value->kind == JB_VALUE_OBJECT) {
		value->object = jb_handle_of(require_strong(visit, jb_slots_at(&visit->session->handles, payload)));
	} else if (value->kind >= JB_VALUE_TEXT) {
		value->text = jb_get_rest_of_text(channel, payload);
	} else {
		value->primitive.j = (jlong) payload;
	}
	if (!jb_channel_is_sound(channel)) {
		*value = JB_NULL_VALUE;
	}
}

void jb_free_texts(const jb_value *values, uint32_t count)
{
	for (uint32_t i = 0; i < count; i++) {
		if (values[i].kind >= JB_VALUE_TEXT) {
			zend_string_release(values[i].text);
		}
	}
}

static uint32_t note_sending(jb_session *session, jb_handle *handle, jb_class_id class, bool is_weak)
{
	jb_held *held = handle->wrapper;

	if (!held) {
		held = pemalloc(sizeof(*held), true);
		*held = (jb_held){handle, jb_slots_add(&session->handles, held), .class = class, .is_weak = is_weak};
		handle->wrapper = held;
	}
	held->sendings++;
	return held->number;
}

void jb_put_handle(jb_visit *visit, jb_handle *handle, bool is_weak)
{
	jb_put_word(&visit->channel, handle ? note_sending(visit->session, handle, 0, is_weak) : 0);
}

void jb_put_value(jb_visit *visit, const jb_value *value)
{
	jb_channel *channel = &visit->channel;
	uint64_t payload = value->kind == JB_VALUE_TEXT ? ZSTR_LEN(value->text) : (uint64_t) value->primitive.j;

	if (value->kind == JB_VALUE_OBJECT) {
		payload = note_sending(visit->session, value->object, value->class, false);
	}
	jb_put_word(channel, jb_value_head(value, value->class, payload));
	jb_put_word(channel, payload);
	if (value->kind == JB_VALUE_TEXT) {
		jb_put_bytes(channel, ZSTR_VAL(value->text), payload);
		zend_string_release(value->text);
	}
}

static void release(jb_session *session, jb_handle *handle, uint32_t count)
{
	jb_held *held = handle->wrapper;

	handle->count -= count;
	if (handle->count > 0) {
		return;
	}
	if (held) {
		jb_slots_remove(&session->handles, held->number);
		free(held);
	}
	jb_jni_operations.release(&session->connection, handle);
}

void jb_held_release(jb_session *session, jb_held *held, uint32_t count)
{
	release(session, held->handle, count);
}

static jb_failure take_failure(jb_session *session)
{
	jb_failure failure = session->connection.failure;

	session->connection.failure = (jb_failure){0};
	return failure;
}

/* Returns the cause. */
static jb_thrown *free_link(jb_thrown *thrown)
{
	jb_thrown *cause = thrown->cause;

	zend_string_release(thrown->message);
	efree(thrown);
	return cause;
}

void jb_put_chain(jb_visit *visit, jb_thrown *thrown)
{
	jb_channel *channel = &visit->channel;

	for (; thrown; thrown = free_link(thrown)) {
		jb_put_value(visit, &thrown->throwable);
		jb_put_word(channel, thrown->message != NULL);
		if (thrown->message) {
			jb_put_text(channel, ZSTR_VAL(thrown->message), ZSTR_LEN(thrown->message));
		}
		jb_put_word(channel, thrown->cause != NULL);
	}
}

void jb_put_error(jb_channel *channel, const jb_error *error)
{
	const char *message = jb_or_empty(error->message);

	jb_put_word(channel, JB_REPLY_ERROR);
	jb_put_word(channel, error->kind);
	jb_put_text(channel, message, strlen(message));
}

void jb_put_failure(jb_visit *visit)
{
	jb_failure failure = take_failure(visit->session);

	if (failure.thrown) {
		jb_put_word(&visit->channel, JB_REPLY_THROWN);
		jb_put_chain(visit, failure.thrown);
	} else {
		jb_put_error(&visit->channel, &failure.error);
	}
	jb_error_clear(&failure.error);
}

void jb_log_failure(jb_visit *visit, const char *doing)
{
	jb_failure failure = take_failure(visit->session);

	if (failure.error.kind) {
		jb_log("%s failed: %s", doing, failure.error.message);
	}
	for (jb_thrown *thrown = failure.thrown; thrown; thrown = free_link(thrown)) {
		const char *class = jb_jvm_class_description(thrown->throwable.class)->name;
		jb_log("%s threw %s: %s", doing, class, thrown->message ? ZSTR_VAL(thrown->message) : "");
		release(visit->session, thrown->throwable.object, 1);
	}
	jb_error_clear(&failure.error);
}
