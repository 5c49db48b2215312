#include "bridge/calls/super_calls.h"

#include "bridge/convert/casts.h"
#include "bridge/convert/fit.h"
#include "bridge/threads/strands.h"

void jb_overridden_call_note(
	jb_overridden_call *call, const jb_mirror_member *method, const zend_object *self, const jb_value *arguments)
{
	call->method = method->parameter_count <= JB_REMEMBERED_ARGUMENTS ? method : NULL;
	call->caller = EG(current_execute_data);
	call->self = self;
	for (uint32_t i = 0; call->method && i < method->parameter_count; i++) {
		call->kinds[i] = arguments[i].kind;
	}
}

/* Whether only overrides of that method, each calling its parent's, lie between Java's call and this one. */
static bool continues(const jb_overridden_call *call, const zend_execute_data *frame, const zend_string *name)
{
	if (!call->method || call->self != Z_OBJ(frame->This) || call->method->parameter_count != ZEND_CALL_NUM_ARGS(frame)
		|| strcmp(call->method->name, ZSTR_VAL(name)) != 0) {
		return false;
	}
	for (frame = frame->prev_execute_data; frame && frame != call->caller; frame = frame->prev_execute_data) {
		const zend_string *running = frame->func ? frame->func->common.function_name : NULL;
		if (!running || !zend_string_equals_ci(running, name) || Z_TYPE(frame->This) != IS_OBJECT
			|| Z_OBJ(frame->This) != call->self) {
			return false;
		}
	}
	return frame != NULL;
}

static bool has_php_type_of(uint8_t kind, const zval *value)
{
	switch (kind) {
		case JB_TYPE_BOOLEAN:
			return Z_TYPE_P(value) == IS_TRUE || Z_TYPE_P(value) == IS_FALSE;
		case JB_TYPE_FLOAT:
		case JB_TYPE_DOUBLE:
			return Z_TYPE_P(value) == IS_DOUBLE;
		case JB_TYPE_CHAR:
		case JB_VALUE_TEXT:
			return Z_TYPE_P(value) == IS_STRING;
		case JB_VALUE_OBJECT:
			return Z_TYPE_P(value) == IS_OBJECT;
		case JB_VALUE_NULL:
			return Z_TYPE_P(value) == IS_NULL;
		default:
			return Z_TYPE_P(value) == IS_LONG;
	}
}

/* Whether the value came in a box that its literal would not be given. */
static bool needs_box(const jb_overridden_call *call, uint32_t index)
{
	uint8_t kind = call->kinds[index];

	return call->method->parameters[index].type == JB_TYPE_OBJECT && kind < JB_PRIMITIVE_COUNT && kind != JB_TYPE_INT
		&& kind != JB_TYPE_DOUBLE && kind != JB_TYPE_BOOLEAN;
}

static bool is_alike(const jb_overridden_call *call, zval *values)
{
	for (uint32_t i = 0; i < call->method->parameter_count; i++) {
		jb_static_type primitive = {.type = call->kinds[i]};
		jb_static_type *type = needs_box(call, i) ? &primitive : &call->method->parameters[i];
		if (!has_php_type_of(call->kinds[i], &values[i]) || jb_fit_of_one(type, &values[i]) >= JB_FIT_OUT_OF_RANGE) {
			return false;
		}
	}
	return true;
}

static void box_as_given(const jb_overridden_call *call, uint32_t index, zval *value, zval *result)
{
	const char *keyword = needs_box(call, index) ? jb_types[call->kinds[index]].keyword : NULL;
	zend_string *type = keyword ? zend_string_init(keyword, strlen(keyword), false) : NULL;

	if (!type || !jb_cast_create(value, type, result)) {
		ZVAL_COPY(result, value);
	}
	if (type) {
		zend_string_release(type);
	}
}

static void call_as_given(jb_overridden_call call, jb_view *view, jb_handle *receiver, zval *values, zval *result)
{
	const jb_mirror_member *method = call.method;
	jb_method_cache exact = {.name = zend_string_concat2(
								 method->name, strlen(method->name), method->descriptor, strlen(method->descriptor))};
	zval boxed[JB_REMEMBERED_ARGUMENTS];

	for (uint32_t i = 0; i < method->parameter_count; i++) {
		box_as_given(&call, i, &values[i], &boxed[i]);
	}
	if (!EG(exception)) {
		jb_call(&exact, view, receiver, boxed, method->parameter_count, result);
	}
	for (uint32_t i = 0; i < method->parameter_count; i++) {
		zval_ptr_dtor(&boxed[i]);
	}
	zend_string_release(exact.name);
}

void jb_call_super(jb_method_cache *cache, jb_view *view, jb_handle *receiver, zend_execute_data *frame, zval *result)
{
	const jb_overridden_call *call = &jb_strand_activity()->overridden_call;
	zval *values = ZEND_CALL_ARG(frame, 1);

	if (ZEND_CALL_NUM_ARGS(frame) > 0 && continues(call, frame, cache->name) && is_alike(call, values)) {
		call_as_given(*call, view, receiver, values, result);
	} else if (!EG(exception)) {
		jb_call(cache, view, receiver, values, ZEND_CALL_NUM_ARGS(frame), result);
	}
}
