#include "jvm/shared/client/classes.h"
#include "jvm/shared/client/operations.h"
#include "jvm/shared/client/requests.h"
#include "jvm/shared/client/values.h"

#define NUMBER(handle) jb_handle_number(connection, handle)

static bool exchange_for_value(jb_connection *connection, jb_channel *channel, jb_want want, jb_value *value)
{
	return jb_exchange(connection, channel) && jb_end_with_values(connection, channel, value, 1)
		&& (jb_value_is_expected(JB_TYPE_OBJECT, want, value) || jb_reject_values(connection, channel, value, 1));
}

bool jb_shared_advance(jb_connection *connection, jb_handle *iterator, bool *has_next, jb_value *key, jb_value *value)
{
	jb_channel *channel = JB_QUESTION(connection, JB_ASK_ADVANCE, NUMBER(iterator), key != NULL);
	jb_value values[2];

	*has_next = false;
	if (!jb_exchange_waiting(connection, channel)) {
		return false;
	}
	uint32_t count = jb_get_number(channel, true) ? 1 + (key != NULL) : 0;
	if (!jb_end_with_values(connection, channel, values, count)) {
		return false;
	}
	*has_next = count > 0;
	if (count > 0) {
		*value = values[0];
	}
	if (count > 0 && key) {
		*key = values[1];
	}
	return true;
}

bool jb_shared_allocate(jb_connection *connection, jb_class_id id, jb_handle **object)
{
	return jb_exchange_for_object(
		connection, jb_channel_seal(JB_QUESTION(connection, JB_ASK_ALLOCATE, jb_class_number(connection, id))), object);
}

bool jb_shared_convert(jb_connection *connection, const jb_value *value, jb_want want, jb_value *result)
{
	jb_channel *channel =
		jb_have_link(connection) ? jb_begin_with_value(connection, JB_WORDS(JB_ASK_CONVERT, want), value) : NULL;
	bool gives_null = value->kind == JB_VALUE_NULL || want == JB_WANT_NOTHING;

	return exchange_for_value(connection, channel, want, result)
		&& ((result->kind == JB_VALUE_NULL) == gives_null || jb_reject_values(connection, channel, result, 1));
}

bool jb_shared_read_units(jb_connection *connection, jb_handle *string, zend_string **units)
{
	jb_channel *channel = JB_QUESTION(connection, JB_ASK_READ_UNITS, NUMBER(string));
	jb_value value;

	if (!exchange_for_value(connection, channel, JB_WANT_VALUE, &value)) {
		return false;
	}
	*units = value.text;
	return value.kind == JB_VALUE_TEXT || jb_reject_values(connection, channel, &value, 1);
}

bool jb_shared_read_throwable(jb_connection *connection, jb_handle *throwable, jb_thrown **record)
{
	jb_channel *channel = JB_QUESTION(connection, JB_ASK_READ_THROWABLE, NUMBER(throwable));

	return jb_exchange_waiting(connection, channel) && jb_end_with_chain(connection, channel, record);
}

bool jb_shared_identity_of(jb_connection *connection, jb_handle *object, uint64_t *identity)
{
	return jb_exchange_for_word(connection, JB_QUESTION(connection, JB_ASK_IDENTITY, NUMBER(object)), identity);
}

static bool is_lost(jb_handle *handle)
{
	return handle && !jb_shared_handle_of(handle)->number;
}

/* A lost object has been freed, as far as a weak handle can tell. Constants come back only with the next link. */
bool jb_shared_is_same(jb_connection *connection, jb_handle *left, jb_handle *right, bool *answer)
{
	uint64_t word;

	if (!is_lost(left) && !jb_have_link(connection)) {
		return false;
	}
	if (is_lost(left) || is_lost(right)) {
		*answer = !right || left == right;
		return true;
	}
	jb_channel *channel = JB_FURTHER_QUESTION(connection, JB_ASK_IS_SAME, NUMBER(left), right ? NUMBER(right) : 0);
	bool is_answered = jb_exchange_for_word(connection, channel, &word);
	*answer = word;
	return is_answered;
}

bool jb_shared_watch(jb_connection *connection, jb_handle *object, jb_handle **weak)
{
	return jb_exchange_for_object(connection, JB_QUESTION(connection, JB_ASK_WATCH, NUMBER(object)), weak);
}

bool jb_shared_revive(jb_connection *connection, jb_handle *weak, jb_handle **object)
{
	*object = NULL;
	if (!jb_have_link(connection) || is_lost(weak)) {
		return !jb_has_failed(connection);
	}
	jb_channel *channel = JB_FURTHER_QUESTION(connection, JB_ASK_REVIVE, NUMBER(weak));
	return jb_exchange(connection, channel) && jb_end_with_handle(connection, channel, object);
}

bool jb_shared_new_array(
	jb_connection *connection, jb_class_id type, jb_class_id element_class, jsize length, jb_handle **array)
{
	jb_channel *channel = JB_QUESTION(connection, JB_ASK_NEW_ARRAY, jb_class_number(connection, type),
		jb_class_number(connection, element_class), length);

	return jb_exchange_for_object(connection, jb_channel_seal(channel), array);
}

bool jb_shared_length(jb_connection *connection, jb_handle *array, jsize *length)
{
	jb_channel *channel = JB_QUESTION(connection, JB_ASK_LENGTH, NUMBER(array));
	uint64_t word;

	if (!jb_exchange_for_word(connection, channel, &word)) {
		return false;
	}
	if (word > INT32_MAX) {
		return jb_reject_reply(connection, channel);
	}
	*length = (jsize) word;
	return true;
}

bool jb_shared_get_element(
	jb_connection *connection, jb_class_id type, jb_handle *array, jsize index, jb_want want, jb_value *result)
{
	return exchange_for_value(
		connection, JB_QUESTION(connection, JB_ASK_GET_ELEMENT, NUMBER(array), index, want), want, result);
}

bool jb_shared_set_element(jb_connection *connection, jb_handle *array, jsize index, const jb_value *value)
{
	return jb_have_link(connection)
		&& jb_exchange_for_nothing(
			connection, jb_begin_with_value(connection, JB_WORDS(JB_ASK_SET_ELEMENT, NUMBER(array), index), value));
}

bool jb_shared_read_region(
	jb_connection *connection, jb_type element, jb_handle *array, jsize start, jsize count, void *to)
{
	jb_channel *channel = JB_QUESTION(connection, JB_ASK_READ_REGION, element, NUMBER(array), start, count);

	if (jb_region_is_sealed(element)) {
		jb_channel_seal(channel);
	}
	return jb_exchange_for_bytes(connection, channel, to, (size_t) count * jb_types[element].size);
}

bool jb_shared_write_region(
	jb_connection *connection, jb_type element, jb_handle *array, jsize start, jsize count, const void *from)
{
	jb_channel *channel = JB_QUESTION(connection, JB_ASK_WRITE_REGION, element, NUMBER(array), start, count);

	if (channel) {
		jb_put_bytes(channel, from, (size_t) count * jb_types[element].size);
	}
	return jb_exchange_for_nothing(connection, channel);
}

bool jb_shared_measure_buffer(jb_connection *connection, jb_handle *buffer, jlong *capacity, uint64_t *end)
{
	uint64_t words[2] = {0};
	bool is_answered = jb_exchange_for_bytes(
		connection, JB_QUESTION(connection, JB_ASK_MEASURE_BUFFER, NUMBER(buffer)), words, sizeof(words));

	*capacity = (jlong) words[0];
	*end = words[1];
	return is_answered;
}

bool jb_shared_read_buffer(jb_connection *connection, jb_handle *direct_buffer, jsize start, jsize count, void *to)
{
	jb_channel *channel = JB_QUESTION(connection, JB_ASK_READ_BUFFER, NUMBER(direct_buffer), start, count);

	return jb_exchange_for_bytes(connection, channel, to, count);
}
