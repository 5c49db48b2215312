#include "bridge/objects/sums.h"

#include "bridge/engine/hooks.h"
#include "bridge/wrappers/wrappers.h"

#define SKIPS_OBJECTS (PHP_VERSION_ID < 80300)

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

static ZEND_NAMED_FUNCTION(run_unless_refused)
{
	bool may_have_wrappers = jb_connections_exist();
	const zval *array = ZEND_CALL_ARG(execute_data, 1);
	bool has_array = ZEND_NUM_ARGS() == 1 && Z_TYPE_P(array) == IS_ARRAY;
	zend_object *wrapper = may_have_wrappers && has_array ? first_wrapper(array) : NULL;

	if (wrapper) {
		wrapper->handlers->cast_object(wrapper, return_value, _IS_NUMBER);
	} else {
		jb_hook_call_original(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	}
}

void jb_sums_startup(void)
{
	if (SKIPS_OBJECTS) {
		jb_hook("array_sum", run_unless_refused);
		jb_hook("array_product", run_unless_refused);
	}
}
