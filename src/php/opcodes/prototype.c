#include "php/opcodes/prototype.h"

#include "php/engine.h"
#include "php/opcodes/statics.h"

/* A closure shares its instructions with its prototype. */
static const zend_op_array *search_function(const zend_function *function, const zend_op_array *closure)
{
	const zend_op_array *found = NULL;

	if (!function || !ZEND_USER_CODE(function->type) || (function->common.fn_flags & ZEND_ACC_CALL_VIA_TRAMPOLINE)) {
		return NULL;
	}
	for (uint32_t i = 0; !found && i < function->op_array.num_dynamic_func_defs; i++) {
		const zend_op_array *nested = function->op_array.dynamic_func_defs[i];

		found = nested->opcodes == closure->opcodes ? nested : search_function((const zend_function *) nested, closure);
	}
	return found;
}

static const zend_op_array *search_functions(HashTable *functions, const zend_op_array *closure)
{
	const zend_function *function;

	ZEND_HASH_MAP_FOREACH_PTR(functions, function) {
		const zend_op_array *found = search_function(function, closure);

		if (found) {
			return found;
		}
	}
	ZEND_HASH_FOREACH_END();
	return NULL;
}

static const zend_op_array *search_classes(const zend_op_array *closure)
{
	zend_class_entry *class_entry;

	ZEND_HASH_MAP_FOREACH_PTR(EG(class_table), class_entry) {
		bool is_near = class_entry->type == ZEND_USER_CLASS
			&& zend_string_equals(class_entry->info.user.filename, closure->filename);
		const zend_op_array *found = is_near ? search_functions(&class_entry->function_table, closure) : NULL;

		if (found) {
			return found;
		}
	}
	ZEND_HASH_FOREACH_END();
	return NULL;
}

static const zend_op_array *find_prototype(const zend_op_array *closure)
{
	const zend_op_array *found = NULL;

	for (zend_execute_data *frame = EG(current_execute_data); frame && !found; frame = frame->prev_execute_data) {
		found = search_function(frame->func, closure);
	}
	if (!found) {
		found = search_functions(EG(function_table), closure);
	}
	return found ? found : search_classes(closure);
}

HashTable *jb_loaded_initial_values(const zend_op_array *op_array)
{
	if (!jb_is_closure(op_array)) {
		return op_array->static_variables;
	}
	const zend_op_array *prototype = jb_has_static_variables(op_array) ? find_prototype(op_array) : NULL;

	return prototype ? prototype->static_variables : NULL;
}
