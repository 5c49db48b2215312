#include "host/bytecode/objects.h"

#include "host/bytecode/activations.h"
#include "host/bytecode/finalizers.h"
#include "host/env/arrays.h"
#include "host/env/exceptions.h"
#include "host/env/monitor.h"
#include "host/env/objects.h"
#include "host/env/strings.h"

#define NULL_POINTER "java/lang/NullPointerException"

/* As many as the longest array has. Small blocks are never refused, so arrays of arrays need a limit of their own. */
#define MOST_NESTED_ELEMENTS INT32_MAX

static ZEND_COLD bool ill_typed(jb_env *env, const jb_object *object, const char *use)
{
	return jb_env_throw(env, "java/lang/VerifyError", JB_METHOD_FORMAT ": an instance of %s is used as %s",
		JB_METHOD_PARTS(env->activation->routine->method), object->class->java_name, use);
}

jb_hosted_value *jb_find_slot(jb_env *env, jb_site *site, jb_object *object)
{
	jb_field *field = site->field;

	if (!object) {
		jb_env_throw(env, NULL_POINTER, "Cannot %s field \"%s\"", site->opcode == JB_OP_GETFIELD ? "read" : "assign",
			field->member.name);
		return NULL;
	}
	/* A subclass usually keeps the field where its superclass does. */
	const jb_shape *shape = jb_shape_of(object);
	if (site->answer < MIN(shape->slot_count, object->length) && shape->slots[site->answer].field == field) {
		site->seen = object->class;
		return &((jb_instance *) object)->slots[site->answer];
	}
	jb_hosted_value *slot = jb_instance_slot(object, field);
	if (!slot) {
		ill_typed(env, object, field->member.owner->java_name);
	} else if (shape->layout == JB_LAYOUT_INSTANCE) {
		site->seen = object->class;
		site->answer = (uint32_t) (slot - ((jb_instance *) object)->slots);
	}
	return slot;
}

bool jb_select_for(jb_env *env, jb_site *site, const jb_object *receiver)
{
	jb_method *method = site->method;

	if (!receiver) {
		return jb_env_throw(
			env, NULL_POINTER, "Cannot invoke \"%s.%s()\"", method->member.owner->java_name, method->member.name);
	}
	/* The call may have been linked to a stand-in, whose class file has turned up since. */
	if (!jb_member_serves(&method->member, 0)) {
		return jb_env_throw(env, "java/lang/IncompatibleClassChangeError", "%s.%s is static",
			method->member.owner->java_name, method->member.name);
	}
	jb_method *selected = jb_method_select(method, receiver->class);
	if (!selected && site->opcode == JB_OP_INVOKEINTERFACE) {
		return jb_env_throw(env, "java/lang/IncompatibleClassChangeError",
			"Class %s does not implement the requested interface %s", receiver->class->java_name,
			method->member.owner->java_name);
	}
	if (!selected) {
		return ill_typed(env, receiver, method->member.owner->java_name);
	}
	site->seen = receiver->class;
	site->generation = jb_class_generation;
	site->selected = selected;
	return true;
}

void jb_site_learn_class(jb_site *site, const jb_object *object)
{
	site->seen = object->class;
	site->generation = jb_class_generation;
	site->answer = jb_is_instance(object, site->class);
}

bool jb_check_cast(jb_env *env, const jb_site *site, const jb_object *object)
{
	smart_string text = {0};

	if (jb_class_may_be_subtype(object->class, site->class)) {
		return true;
	}
	jb_append_text(&text, "class ");
	jb_append_binary_name(&text, object->class);
	jb_append_text(&text, " cannot be cast to class ");
	jb_append_binary_name(&text, site->class);
	jb_env_throw(env, "java/lang/ClassCastException", "%.*s", (int) text.len, text.c);
	smart_string_free_ex(&text, true);
	return false;
}

bool jb_refuse_element(jb_env *env, const jb_object *array, bool is_suitable, jint index)
{
	if (!array) {
		return jb_env_throw(env, NULL_POINTER, "Cannot use an array that is null");
	}
	return is_suitable ? jb_array_check_index(env, array, index) : ill_typed(env, array, "an array of another type");
}

bool jb_refuse_store(jb_env *env, const jb_object *value)
{
	smart_string name = {0};

	jb_append_binary_name(&name, value->class);
	jb_env_throw(env, "java/lang/ArrayStoreException", "%.*s", (int) name.len, name.c);
	smart_string_free_ex(&name, true);
	return false;
}

static jb_object *new_arrays(
	jb_env *env, jb_class *class, const int32_t *places, uint32_t count, const jb_hosted_value *registers)
{
	if (--env->call_fuel < 0 && !jb_refuel(env, false)) {
		return NULL;
	}
	jb_object *array = jb_array_new(env, class, registers[places[0]].i);

	for (uint32_t i = 0; array && count > 1 && i < array->length; i++) {
		jb_object *inner = new_arrays(env, class->component, places + 1, count - 1, registers);
		((jb_object_array *) array)->elements[i] = inner;
		if (!inner) {
			jb_store(&array, NULL);
		}
	}
	return array;
}

/* The elements at the fullest level of a `multianewarray`, or some number over the limit. No length is negative. */
static jlong count_nested(const jb_site *site, const jb_hosted_value *registers)
{
	jlong count = 1;

	for (uint32_t i = 0; i < site->count && registers[site->arguments[i]].i > 0 && count <= MOST_NESTED_ELEMENTS; i++) {
		count *= registers[site->arguments[i]].i;
	}
	return count;
}

jb_object *jb_allocate_for(jb_env *env, const jb_step *step, const jb_hosted_value *registers)
{
	const jb_site *site = step->site;

	jb_collect_if_grown();
	if (site->opcode == JB_OP_NEW) {
		return jb_object_new(env, site->class);
	}
	if (site->opcode != JB_OP_MULTIANEWARRAY) {
		return jb_array_new(env, site->class, registers[step->left].i);
	}
	for (uint32_t i = 0; i < site->count; i++) {
		if (registers[site->arguments[i]].i < 0) {
			return jb_array_new(env, site->class, registers[site->arguments[i]].i);
		}
	}
	if (count_nested(site, registers) > MOST_NESTED_ELEMENTS) {
		jb_env_throw(env, "java/lang/OutOfMemoryError", "a %s would have over %d elements", site->class->java_name,
			MOST_NESTED_ELEMENTS);
		return NULL;
	}
	return new_arrays(env, site->class, site->arguments, site->count, registers);
}

bool jb_construct_object(jb_env *env, jb_site *site, jb_object *object)
{
	if (UNEXPECTED(!object)) {
		return jb_select_for(env, site, NULL);
	}
	jb_finalizers_register(object);
	return true;
}

bool jb_act_on_object(jb_env *env, uint32_t action, jb_object *object)
{
	if (!object) {
		return jb_env_throw(env, NULL_POINTER, "Cannot %s null", action == JB_OP_ATHROW ? "throw" : "synchronize on");
	}
	if (action == JB_OP_MONITORENTER) {
		jb_monitor_enter(env, object);
		return true;
	}
	if (action == JB_OP_MONITOREXIT) {
		return jb_monitor_exit(env, object);
	}
	if (action == JB_STEP_SEAL_STRING) {
		return jb_as_string(object) ? jb_string_seal((jb_string *) object) || jb_string_no_room(env, 0)
									: ill_typed(env, object, "a String");
	}
	if (!jb_is_instance(object, jb_core.throwable)) {
		return ill_typed(env, object, "a Throwable");
	}
	jb_store(&env->pending, jb_retain(object));
	return false;
}

/* A return address is an int[] that holds the index of its `jsr`, so that an object register can have it. */
jb_step *jb_follow_subroutine(jb_env *env, jb_activation *activation)
{
	const jb_routine *routine = activation->routine;
	const jb_step *step = activation->step;
	jb_class *ints = jb_core.arrays[JB_TYPE_INT];

	if (step->action == JB_OP_JSR) {
		jb_object *address = jb_array_new(env, ints, 1);
		*(jint *) ((jb_array *) address)->elements = (jint) (step - routine->steps);
		jb_store(&activation->registers[step->to].object, address);
		return step->target;
	}
	const jb_object *address = activation->registers[step->left].object;
	bool is_address = address && address->class == ints && address->length == 1;
	uint32_t index = is_address ? *(const uint32_t *) ((const jb_array *) address)->elements : UINT32_MAX;
	if (index < routine->step_count - 1 && routine->steps[index].action == JB_OP_JSR) {
		return &routine->steps[index + 1];
	}
	jb_env_throw(env, "java/lang/VerifyError", JB_METHOD_FORMAT ": a subroutine has no return address",
		JB_METHOD_PARTS(routine->method));
	return NULL;
}
