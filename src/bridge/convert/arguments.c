#include "bridge/convert/arguments.h"

#include "bridge/convert/arrays.h"
#include "bridge/convert/elements.h"

static bool convert(jb_mirror_member *method, uint32_t index, const jb_holder *holder, zval *value, jb_value *result)
{
	if (!method->typed_parameters) {
		return jb_to_java(&method->parameters[index], value, false, result);
	}
	return jb_parameter_to_java(&method->typed_parameters[index], &method->parameters[index], value, holder,
		&(jb_place){"An argument of ", method, NULL}, result);
}

static bool gather(jb_mirror_member *method, const jb_holder *holder, zval *values, uint32_t count, jb_value *result)
{
	uint32_t last = method->parameter_count - 1;
	const jb_typed_parameter *typed = method->typed_parameters ? &method->typed_parameters[last] : NULL;
	jb_static_type *type = &method->parameters[last];
	zval list;

	array_init_size(&list, count);
	for (uint32_t i = 0; i < count; i++) {
		Z_TRY_ADDREF(values[i]);
		zend_hash_next_index_insert_new(Z_ARR(list), &values[i]);
	}
	bool converted = typed && (typed->type || typed->role != JB_ROLE_NONE)
		? jb_parameter_to_java(typed, type, &list, holder, &(jb_place){"The last argument of ", method, NULL}, result)
		: jb_made(jb_array_from_list(jb_static_type_mirror(type), Z_ARR(list), false), result);
	zval_ptr_dtor(&list);
	return converted;
}

bool jb_arguments_convert(
	jb_mirror_member *method, bool spread, jb_handle *receiver, zval *values, uint32_t count, jb_value *arguments)
{
	jb_holder holder = {receiver, NULL};

	for (uint32_t i = 0; i < method->parameter_count; i++) {
		bool converted = UNEXPECTED(spread && i + 1 == method->parameter_count)
			? gather(method, &holder, values + i, count - i, &arguments[i])
			: convert(method, i, &holder, &values[i], &arguments[i]);
		if (UNEXPECTED(!converted)) {
			jb_values_release(method->type.vm, arguments, i);
			return false;
		}
		const jb_typed_parameter *typed = method->typed_parameters ? &method->typed_parameters[i] : NULL;
		/* A static method has roles only if its first argument is the collection. */
		if (i == 0 && (method->flags & JB_ACC_STATIC)) {
			holder.collection = arguments[0].kind == JB_VALUE_OBJECT ? arguments[0].object : NULL;
		} else if (typed && (typed->is_key || typed->role == JB_ROLE_FIND_VALUE)) {
			arguments[i].is_subject = true;
			holder.subject = &arguments[i];
		}
	}
	return true;
}
