/* Converts the arguments of a call. */

#include "bridge/convert/arrays.h"
#include "bridge/convert/elements.h"
#include "bridge/convert/exceptions.h"

/* JNI promises this many local references without being asked. */
#define FREE_LOCAL_REFERENCES 16

static HashTable *gather(zval *values, uint32_t count)
{
	HashTable *list = zend_new_array(count);

	for (uint32_t i = 0; i < count; i++) {
		Z_TRY_ADDREF(values[i]);
		zend_hash_next_index_insert_new(list, &values[i]);
	}
	return list;
}

static jb_hold spread_plainly(jb_static_type *type, zval *values, uint32_t count, jvalue *result)
{
	HashTable *list = gather(values, count);

	result->l = jb_array_from_list(jb_static_type_mirror(type), list, false);
	zend_array_destroy(list);
	return result->l ? JB_HOLD_LOCAL : JB_HOLD_FAILED;
}

static jb_hold spread_as_typed(
	const jb_mirror_member *method, const jb_holder *holder, zval *values, uint32_t count, jvalue *result)
{
	uint32_t last = method->parameter_count - 1;
	const jb_typed_parameter *parameter = &method->typed_parameters[last];
	zval list;

	if (!parameter->type && parameter->role == JB_ROLE_NONE) {
		return spread_plainly(&method->parameters[last], values, count, result);
	}
	ZVAL_ARR(&list, gather(values, count));
	jb_hold hold = jb_parameter_to_java(parameter, &method->parameters[last], &list, holder,
		&(jb_place){"The last argument of ", method, NULL}, result);
	zval_ptr_dtor(&list);
	return hold;
}

static zend_always_inline bool keep(jb_vm *vm, jb_arguments *arguments, uint32_t index, jb_hold hold)
{
	if (UNEXPECTED(hold == JB_HOLD_FAILED)) {
		jb_arguments_release(vm, arguments);
		return false;
	}
	if (hold != JB_HOLD_NOTHING) {
		arguments->held[arguments->held_count].index = (uint8_t) index;
		arguments->held[arguments->held_count++].hold = (uint8_t) hold;
	}
	return true;
}

static zend_never_inline bool convert_as_typed(
	jb_arguments *arguments, jb_mirror_member *method, bool spread, jobject receiver, zval *values, uint32_t count)
{
	const jb_place place = {"An argument of ", method, NULL};
	bool is_static = method->flags & JB_ACC_STATIC;
	jb_holder holder = {receiver, NULL};

	for (uint32_t i = 0; i < method->parameter_count; i++) {
		const jb_typed_parameter *parameter = &method->typed_parameters[i];
		jvalue *converted = &arguments->values[i];
		jb_hold hold = UNEXPECTED(spread && i + 1 == method->parameter_count)
			? spread_as_typed(method, &holder, values + i, count - i, converted)
			: jb_parameter_to_java(parameter, &method->parameters[i], &values[i], &holder, &place, converted);
		if (!keep(method->type.vm, arguments, i, hold)) {
			return false;
		}
		/* A static method has roles only if its first argument is the collection. */
		if (is_static && i == 0) {
			holder.collection = converted->l;
		} else if (parameter->is_key || parameter->role == JB_ROLE_FIND_VALUE) {
			holder.key = converted->l;
		}
	}
	return true;
}

bool jb_arguments_convert_for(
	jb_arguments *arguments, jb_mirror_member *method, bool spread, jobject receiver, zval *values, uint32_t count)
{
	jb_vm *vm = method->type.vm;
	uint32_t parameter_count = method->parameter_count;

	arguments->held_count = 0;
	if (UNEXPECTED(parameter_count > FREE_LOCAL_REFERENCES)
		&& (*vm->env)->EnsureLocalCapacity(vm->env, (jint) parameter_count) != JNI_OK) {
		return jb_raise(vm);
	}
	if (method->typed_parameters) {
		return convert_as_typed(arguments, method, spread, receiver, values, count);
	}
	for (uint32_t i = 0; i < parameter_count; i++) {
		jb_static_type *type = &method->parameters[i];
		jb_hold hold = UNEXPECTED(spread && i + 1 == parameter_count)
			? spread_plainly(type, values + i, count - i, &arguments->values[i])
			: jb_to_java(type, &values[i], false, &arguments->values[i]);
		if (!keep(vm, arguments, i, hold)) {
			return false;
		}
	}
	return true;
}
