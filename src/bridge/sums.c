#include "bridge/sums.h"

#include "bridge/wrappers.h"

#define SKIPS_OBJECTS (PHP_VERSION_ID < 80300)

static zif_handler standard_sum;
static zif_handler standard_product;

static zend_object *first_wrapper(const zval *array)
{
	zval *element;

	ZEND_HASH_FOREACH_VAL(Z_ARR_P(array), element) {
		ZVAL_DEREF(element);
		if (jb_wrapper_in(element)) {
			return Z_OBJ_P(element);
		}
	}
	ZEND_HASH_FOREACH_END();
	return NULL;
}

static void run_unless_refused(zif_handler standard, INTERNAL_FUNCTION_PARAMETERS)
{
	bool may_have_wrappers = jb_vms[JB_VM_HOSTED] || jb_vms[JB_VM_EMBEDDED];
	const zval *array = ZEND_CALL_ARG(execute_data, 1);
	bool has_array = ZEND_NUM_ARGS() == 1 && Z_TYPE_P(array) == IS_ARRAY;
	zend_object *wrapper = may_have_wrappers && has_array ? first_wrapper(array) : NULL;

	if (wrapper) {
		wrapper->handlers->cast_object(wrapper, return_value, _IS_NUMBER);
	} else {
		standard(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	}
}

static ZEND_NAMED_FUNCTION(checked_sum)
{
	run_unless_refused(standard_sum, INTERNAL_FUNCTION_PARAM_PASSTHRU);
}

static ZEND_NAMED_FUNCTION(checked_product)
{
	run_unless_refused(standard_product, INTERNAL_FUNCTION_PARAM_PASSTHRU);
}

/* Returns the handler that it had. `disable_functions` may have removed the function. */
static zif_handler replace_handler(const char *name, zif_handler handler)
{
	zend_internal_function *function = zend_hash_str_find_ptr(CG(function_table), name, strlen(name));
	zif_handler replaced = function ? function->handler : NULL;

	if (function) {
		function->handler = handler;
	}
	return replaced;
}

void jb_sums_startup(void)
{
	if (SKIPS_OBJECTS) {
		standard_sum = replace_handler("array_sum", checked_sum);
		standard_product = replace_handler("array_product", checked_product);
	}
}

void jb_sums_shutdown(void)
{
	if (SKIPS_OBJECTS) {
		replace_handler("array_sum", standard_sum);
		replace_handler("array_product", standard_product);
	}
}
