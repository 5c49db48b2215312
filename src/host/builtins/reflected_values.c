/* Reflection's reads, writes and calls. The Java code that comes before has converted each value to its very type. */

#include "host/builtins/builtins.h"
#include "host/bytecode/initializers.h"
#include "host/calls/run.h"
#include "host/classes/loader.h"
#include "host/env/arrays.h"
#include "host/env/exceptions.h"
#include "host/env/objects.h"

#define ILLEGAL_ARGUMENT "java/lang/IllegalArgumentException"

/* Takes over a count of an object. */
static jb_hosted_value box(jb_env *env, jb_type type, jb_hosted_value value)
{
	char descriptor[sizeof("(C)Ljava/lang/Character;")];

	if (type >= JB_PRIMITIVE_COUNT || env->pending) {
		return type == JB_TYPE_OBJECT ? value : JB_NOTHING;
	}
	snprintf(descriptor, sizeof(descriptor), "(%c)L%s;", jb_types[type].descriptor, jb_types[type].box);
	value.primitive = jb_widen(type, value.primitive);
	return jb_method_call_static(env, jb_jdk_class_named(jb_types[type].box), "valueOf", descriptor, &value);
}

/* An object stays borrowed. */
static bool unbox(jb_env *env, jb_type type, jb_object *object, jb_hosted_value *value)
{
	const char descriptor[] = {jb_types[type].descriptor, '\0'};

	if (type == JB_TYPE_OBJECT) {
		value->object = object;
		return true;
	}
	if (!object || strcmp(object->class->name, jb_types[type].box) != 0) {
		return jb_env_throw(env, ILLEGAL_ARGUMENT, "argument type mismatch");
	}
	*value = *jb_instance_slot(object, jb_as_field(jb_member_declared(object->class, "value", descriptor, 0)));
	return true;
}

static jb_hosted_value *locate_field(const jb_builtin_call *call, jb_field *field, bool writes)
{
	if (field->member.flags & JB_ACC_STATIC) {
		return jb_static_field_prepare(call->env, field, writes) ? &field->static_value : NULL;
	}
	jb_object *holder = jb_require_argument(call, 0);
	jb_hosted_value *slot = holder ? jb_instance_slot(holder, field) : NULL;
	if (holder && !slot) {
		jb_env_throw(call->env, ILLEGAL_ARGUMENT, "%s has no field %s", holder->class->java_name, field->member.name);
	}
	return slot;
}

static jb_hosted_value read_field(const jb_builtin_call *call)
{
	jb_field *field = jb_as_field(jb_reflected_member(call));
	const jb_hosted_value *slot = field ? locate_field(call, field, false) : NULL;

	if (!slot) {
		return JB_NOTHING;
	}
	jb_retain(field->member.type == JB_TYPE_OBJECT ? slot->object : NULL);
	return box(call->env, field->member.type, *slot);
}

static jb_hosted_value write_field(const jb_builtin_call *call)
{
	jb_field *field = jb_as_field(jb_reflected_member(call));
	jb_hosted_value value;
	bool has_value = field && unbox(call->env, field->member.type, call->arguments[1].object, &value);
	jb_hosted_value *slot = has_value ? locate_field(call, field, true) : NULL;

	if (slot && field->member.type == JB_TYPE_OBJECT) {
		jb_store(&slot->object, jb_retain(value.object));
	} else if (slot) {
		*slot = value;
	}
	return JB_NOTHING;
}

void jb_install_field_access(jb_class *class)
{
	jb_add_builtin(class, &(jb_builtin_method){"read", "(" JB_OBJECT ")" JB_OBJECT, read_field, 0});
	jb_add_builtin(class, &(jb_builtin_method){"write", "(" JB_OBJECT JB_OBJECT ")V", write_field, 0});
}

static bool unbox_all(jb_env *env, const jb_method *method, const jb_object *given, jb_hosted_value *arguments)
{
	bool fits = given->length == method->parameter_count || jb_env_throw(env, ILLEGAL_ARGUMENT, NULL);

	for (uint32_t i = 0; fits && i < method->parameter_count; i++) {
		fits = unbox(env, method->parameters[i], ((const jb_object_array *) given)->elements[i], &arguments[i]);
	}
	return fits;
}

static jb_hosted_value construct(jb_env *env, jb_method *constructor, const jb_hosted_value *arguments)
{
	jb_object *self = jb_object_new(env, constructor->member.owner);

	if (self) {
		jb_method_call(env, constructor, self, arguments);
	}
	return jb_hosted_object(self);
}

static jb_hosted_value run(const jb_builtin_call *call)
{
	jb_env *env = call->env;
	jb_method *method = jb_as_method(jb_reflected_member(call));
	const jb_object *given = method ? jb_require_argument(call, 1) : NULL;
	jb_hosted_value arguments[JB_MAX_PARAMETERS];

	if (!given || !unbox_all(env, method, given, arguments)) {
		return JB_NOTHING;
	}
	if (method->is_constructor) {
		return construct(env, method, arguments);
	}
	bool is_static = (method->member.flags & JB_ACC_STATIC) != 0;
	jb_object *self = is_static ? &method->member.owner->object : jb_require_argument(call, 0);
	jb_method *selected = self && !is_static ? jb_method_select(method, self->class) : NULL;
	return self ? box(env, method->member.type, jb_method_call(env, selected ? selected : method, self, arguments))
				: JB_NOTHING;
}

void jb_install_executable(jb_class *class)
{
	jb_add_builtin(class, &(jb_builtin_method){"run", "(" JB_OBJECT "[" JB_OBJECT ")" JB_OBJECT, run, 0});
}

static jb_object *require_array(const jb_builtin_call *call)
{
	jb_object *array = jb_require_argument(call, 0);

	if (array && !array->class->component) {
		jb_env_throw(call->env, ILLEGAL_ARGUMENT, "Argument is not an array");
		return NULL;
	}
	bool has_index = array && call->method->parameter_count > 1;
	return !has_index || jb_array_check_index(call->env, array, call->arguments[1].i) ? array : NULL;
}

static jb_hosted_value get_length(const jb_builtin_call *call)
{
	const jb_object *array = require_array(call);
	return jb_result(call, array ? array->length : 0);
}

static jb_hosted_value read_element(const jb_builtin_call *call)
{
	const jb_object *array = require_array(call);
	jb_type type = array ? array->class->primitive : JB_TYPE_VOID;
	size_t index = (size_t) call->arguments[1].i;
	jb_hosted_value value = JB_NOTHING;

	if (type == JB_TYPE_OBJECT) {
		value.object = jb_retain(((const jb_object_array *) array)->elements[index]);
	} else if (array) {
		memcpy(&value, ((const jb_array *) array)->elements + index * jb_types[type].size, jb_types[type].size);
	}
	return box(call->env, type, value);
}

static jb_hosted_value write_element(const jb_builtin_call *call)
{
	jb_object *array = require_array(call);
	size_t index = (size_t) call->arguments[1].i;
	jb_hosted_value value;

	if (!array || !unbox(call->env, array->class->primitive, call->arguments[2].object, &value)) {
		return JB_NOTHING;
	}
	size_t size = jb_types[array->class->primitive].size;
	if (array->class->primitive == JB_TYPE_OBJECT) {
		jb_store(&((jb_object_array *) array)->elements[index], jb_retain(value.object));
	} else if (jb_array_own_elements(call->env, (jb_array *) array)) {
		memcpy(((jb_array *) array)->elements + index * size, &value, size);
	}
	return JB_NOTHING;
}

static jb_hosted_value new_array(const jb_builtin_call *call)
{
	jb_class *component = (jb_class *) jb_require_argument(call, 0);

	if (component && (component->primitive == JB_TYPE_VOID || strspn(component->name, "[") >= JB_MAX_DIMENSIONS)) {
		jb_env_throw(call->env, ILLEGAL_ARGUMENT, NULL);
		return JB_NOTHING;
	}
	return jb_hosted_object(
		component ? jb_array_new(call->env, jb_class_array_of(component), call->arguments[1].i) : NULL);
}

void jb_install_array(jb_class *class)
{
	static const jb_builtin_method methods[] = {
		{"getLength", "(" JB_OBJECT ")I", get_length, JB_ACC_STATIC},
		{"get", "(" JB_OBJECT "I)" JB_OBJECT, read_element, JB_ACC_STATIC},
		{"write", "(" JB_OBJECT "I" JB_OBJECT ")V", write_element, JB_ACC_STATIC},
		{"newArray", "(" JB_CLASS "I)" JB_OBJECT, new_array, JB_ACC_STATIC},
	};

	jb_add_builtins(class, methods, JB_COUNT(methods));
}
