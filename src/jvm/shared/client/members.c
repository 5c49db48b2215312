#include "jvm/shared/client/members.h"

#include "jvm/shared/client/classes.h"
#include "jvm/shared/client/requests.h"
#include "jvm/shared/client/upcalls.h"
#include "jvm/shared/client/values.h"

typedef struct {
	jb_target head;
	uint32_t number;
	uint32_t link_number; /* that the number is good for */
	uint32_t parameter_count;
	bool has_receiver;
	bool is_constant;
	jb_type result;
	int use;
	jb_class_id owner;
	jb_method_name name;
} member;

static zend_never_inline uint32_t prepare_in_jvm(jb_connection *connection, member *target)
{
	uint32_t link_number = jb_shared_state_of(connection)->link_number;
	jb_channel *channel =
		JB_FURTHER_QUESTION(connection, JB_ASK_PREPARE, jb_class_number(connection, target->owner), target->use);
	uint64_t number;

	jb_put_methods(channel, &target->name, 1);
	if (!jb_exchange_for_word(connection, channel, &number)) {
		return 0;
	}
	target->link_number = link_number;
	target->number = number;
	return target->number;
}

static zend_always_inline uint32_t number_of(jb_connection *connection, member *target)
{
	return EXPECTED(target->link_number == jb_shared_state_of(connection)->link_number)
		? target->number
		: prepare_in_jvm(connection, target);
}

/* Puts the words, the member, its receiver and the values. The question needs a link already. */
static zend_always_inline jb_channel *begin_use(jb_connection *connection, const uint64_t *words, size_t word_count,
	member *target, jb_handle *receiver, const jb_value *values, uint32_t count)
{
	uint32_t number = number_of(connection, target);
	uint32_t receiver_number = target->has_receiver ? jb_handle_number(connection, receiver) : 0;
	jb_channel *channel =
		jb_check_values(connection, values, count) ? jb_begin_message(connection, words, word_count) : NULL;

	if (EXPECTED(channel != NULL)) {
		jb_put_word(channel, number);
		if (target->has_receiver) {
			jb_put_word(channel, receiver_number);
		}
		jb_put_values(channel, values, count);
	}
	return channel;
}

static zend_always_inline bool end_with_result(
	jb_connection *connection, jb_channel *channel, const member *target, jb_want want, jb_value *result)
{
	if (!jb_end_with_values(connection, channel, result, 1)) {
		return false;
	}
	bool is_made = target->use != JB_CALL_CONSTRUCTOR || result->kind == JB_VALUE_OBJECT || want == JB_WANT_NOTHING;
	return EXPECTED(is_made && jb_value_is_expected(target->result, want, result))
		|| jb_reject_values(connection, channel, result, 1);
}

static bool call(jb_connection *connection, jb_target *target, jb_handle *receiver, const jb_value *arguments,
	jb_want want, jb_value *result)
{
	member *method = (member *) target;

	if (UNEXPECTED(!jb_have_link(connection))) {
		return false;
	}
	jb_channel *channel =
		begin_use(connection, JB_WORDS(JB_ASK_CALL, want), method, receiver, arguments, method->parameter_count);
	return jb_exchange_waiting(connection, channel) && end_with_result(connection, channel, method, want, result);
}

bool jb_shared_prepare(
	jb_connection *connection, jb_class_id owner, const jb_member *listed, int use, jb_target **target)
{
	const uint32_t constant = JB_ACC_STATIC | JB_ACC_FINAL;
	const char *descriptor = listed->descriptor;
	bool is_method = *descriptor == '(';
	member *prepared = JB_ARENA_NEW(&jb_shared_state_of(connection)->arena, member, 1);
	jb_type result = jb_type_of(is_method ? jb_descriptor_result(descriptor) : descriptor);

	*prepared = (member){
		.head = {call},
		.parameter_count = is_method ? jb_descriptor_parameter_count(descriptor) : 0,
		.has_receiver = !(listed->flags & JB_ACC_STATIC) && use != JB_CALL_CONSTRUCTOR,
		.is_constant = (listed->flags & constant) == constant,
		.result = use == JB_CALL_CONSTRUCTOR ? JB_TYPE_OBJECT : result,
		.use = use,
		.owner = owner,
		.name = {listed->name, descriptor},
	};
	*target = &prepared->head;
	return true;
}

static bool get_field(jb_connection *connection, member *field, jb_handle *receiver, jb_want want, jb_value *result)
{
	jb_channel *channel = begin_use(connection, JB_WORDS(JB_ASK_GET_FIELD, want), field, receiver, NULL, 0);

	if (!jb_exchange(connection, channel) || !end_with_result(connection, channel, field, want, result)) {
		return false;
	}
	if (field->is_constant && result->kind == JB_VALUE_OBJECT) {
		jb_shared_handle_of(result->object)->field = &field->head;
	}
	return true;
}

bool jb_shared_get_field(
	jb_connection *connection, jb_target *field, jb_handle *receiver, jb_want want, jb_value *result)
{
	return jb_have_link(connection) && get_field(connection, (member *) field, receiver, want, result);
}

bool jb_shared_set_field(jb_connection *connection, jb_target *field, jb_handle *receiver, const jb_value *value)
{
	return jb_have_link(connection)
		&& jb_exchange_for_nothing(
			connection, begin_use(connection, JB_WORDS(JB_ASK_SET_FIELD), (member *) field, receiver, value, 1));
}

static bool get_class_object(jb_connection *connection, jb_class_id id, jb_handle **object)
{
	jb_channel *channel =
		jb_channel_seal(JB_FURTHER_QUESTION(connection, JB_ASK_CLASS_OBJECT, jb_class_number(connection, id)));

	if (!jb_exchange_for_object(connection, channel, object)) {
		return false;
	}
	jb_shared_handle_of(*object)->class = id;
	return true;
}

bool jb_shared_class_object(jb_connection *connection, jb_class_id id, jb_handle **object)
{
	return jb_have_link(connection) && get_class_object(connection, id, object);
}

static void restore(jb_connection *connection, jb_shared_handle *orphan)
{
	jb_value fresh = {.kind = JB_VALUE_OBJECT};
	bool is_found = orphan->class ? get_class_object(connection, orphan->class, &fresh.object)
								  : get_field(connection, (member *) orphan->field, NULL, JB_WANT_OBJECT, &fresh);

	if (!is_found) {
		jb_drop_failure(connection);
	} else if (fresh.kind == JB_VALUE_OBJECT) {
		jb_handle_adopt(connection, orphan, fresh.object);
	}
}

/* No PHP code can run meanwhile, since the new JVM has no callbacks yet. An initialiser may print, though. */
void jb_restore_constants(jb_connection *connection)
{
	const jb_shared_state *state = jb_shared_state_of(connection);

	for (jb_shared_handle *handle = state->newest_handle, *older; handle && state->link; handle = older) {
		const jb_value held = jb_object_value(&handle->head);
		handle->head.count++;
		if (!handle->number && (handle->field || handle->class)) {
			restore(connection, handle);
		}
		older = handle->older;
		jb_drop_value(connection, &held);
	}
}

bool jb_shared_read_arguments(
	jb_connection *connection, jb_upcall *upcall, jb_target *target, jb_value *receiver, jb_value *arguments)
{
	member *method = (member *) target;
	uint32_t count = method->parameter_count;
	jb_value *values = alloca((count + 1) * sizeof(jb_value));
	jb_channel *channel = jb_upcall_is_open(connection, upcall)
		? JB_FURTHER_QUESTION(connection, JB_ASK_READ_ARGUMENTS, number_of(connection, method), receiver != NULL)
		: NULL;

	if (!jb_exchange(connection, channel)
		|| !jb_end_with_values(connection, channel, values, count + (receiver != NULL))) {
		return false;
	}
	bool are_expected = !receiver || (values[count].kind == JB_VALUE_OBJECT && values[count].class);
	const char *type = method->name.descriptor + 1;
	for (uint32_t i = 0; i < count; i++, type = jb_descriptor_next(type)) {
		are_expected &= jb_value_is_expected(jb_type_of(type), JB_WANT_VALUE, &values[i]);
		arguments[i] = values[i];
	}
	if (UNEXPECTED(!are_expected)) {
		return jb_reject_values(connection, channel, values, count + (receiver != NULL));
	}
	if (receiver) {
		*receiver = values[count];
	}
	return true;
}

bool jb_shared_bequeath(
	jb_connection *connection, jb_target *target, jb_handle *receiver, const jb_value *arguments, uint32_t *bequest)
{
	member *method = (member *) target;
	uint64_t number = 0;
	bool is_left = jb_have_link(connection)
		&& jb_exchange_for_word(connection,
			begin_use(connection, JB_WORDS(JB_ASK_BEQUEATH), method, receiver, arguments, method->parameter_count),
			&number);

	*bequest = number;
	return is_left;
}
