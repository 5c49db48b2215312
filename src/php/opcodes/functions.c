#include "php/engine.h"
#include "php/opcodes/lint.h"
#include "php/opcodes/opcodes.h"
#include "php/source_error.h"

#include "zend_closures.h"

static const char *source_name(const zend_string *filename)
{
	return filename && ZSTR_LEN(filename) ? ZSTR_VAL(filename) : JB_UNNAMED_SOURCE;
}

/* A hook's name is like `$size::get`. */
static const zend_function *find_hook(zend_class_entry *class_entry, const char *name, size_t length)
{
	const zend_property_info *property;

	ZEND_HASH_MAP_FOREACH_PTR(&class_entry->properties_info, property) {
		for (size_t i = 0; i < JB_HOOKS_PER_PROPERTY; i++) {
			const zend_function *hook = jb_property_hook(property, i);

			if (hook && zend_string_equals_cstr(hook->common.function_name, name, length)) {
				return hook;
			}
		}
	}
	ZEND_HASH_FOREACH_END();
	return NULL;
}

/* Calls no autoloader. */
static const zend_function *find_function(const zend_string *qualified_name)
{
	const char *name = ZSTR_VAL(qualified_name) + (ZSTR_VAL(qualified_name)[0] == '\\');
	const char *end = ZSTR_VAL(qualified_name) + ZSTR_LEN(qualified_name);
	const char *separator = zend_memnstr(name, ZEND_STRL("::"), end);

	if (!separator) {
		return zend_hash_str_find_ptr_lc(EG(function_table), name, (size_t) (end - name));
	}
	zend_class_entry *class_entry = zend_hash_str_find_ptr_lc(EG(class_table), name, (size_t) (separator - name));
	const char *member = separator + strlen("::");

	if (!class_entry) {
		return NULL;
	}
	if (*member == '$') {
		return find_hook(class_entry, member, (size_t) (end - member));
	}
	return zend_hash_str_find_ptr_lc(&class_entry->function_table, member, (size_t) (end - member));
}

PHP_FUNCTION(jnibridge_opcodes)
{
	zend_string *code;
	bool optimize = false;
	bool flow = false;
	zend_string *filename = NULL;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "S|bbP", &code, &optimize, &flow, &filename) == FAILURE) {
		RETURN_THROWS();
	}
	jb_source_opcodes(code, source_name(filename), optimize, flow, return_value);
}

PHP_FUNCTION(jnibridge_function_opcodes)
{
	zend_object *closure;
	zend_string *name;
	bool flow = false;

	ZEND_PARSE_PARAMETERS_START(1, 2)
		Z_PARAM_OBJ_OF_CLASS_OR_STR(closure, zend_ce_closure, name)
		Z_PARAM_OPTIONAL
		Z_PARAM_BOOL(flow)
	ZEND_PARSE_PARAMETERS_END();

	const zend_function *function = closure ? zend_get_closure_method_def(closure) : find_function(name);
	if (!function) {
		zend_argument_value_error(1, "must name a function or method that is loaded, \"%s\" given", ZSTR_VAL(name));
	} else if (function->type == ZEND_INTERNAL_FUNCTION) {
		zend_argument_value_error(
			1, "must be written in PHP, but %s() is not", ZSTR_VAL(function->common.function_name));
	} else if (function->common.fn_flags & ZEND_ACC_ABSTRACT) {
		zend_argument_value_error(
			1, "must have a body, but %s() is abstract", ZSTR_VAL(function->common.function_name));
	} else {
		jb_loaded_opcodes(&function->op_array, flow, return_value);
	}
}

PHP_FUNCTION(jnibridge_lint)
{
	zend_string *code;
	zend_string *filename = NULL;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "S|P", &code, &filename) == FAILURE) {
		RETURN_THROWS();
	}
	jb_lint(code, source_name(filename), return_value);
}
