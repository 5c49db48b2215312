#include "bridge/objects/json.h"

#include "bridge/copies/copies.h"

#include "ext/json/php_json.h"
#include "zend_exceptions.h"

/* The type of a resource that has been closed. */
#define CLOSED_RESOURCE (-1)

void jb_json_refuse(const jb_wrapper *wrapper)
{
	zend_class_entry *json_exception = zend_hash_str_find_ptr(CG(class_table), ZEND_STRL("jsonexception"));

	zend_throw_exception_ex(json_exception, PHP_JSON_ERROR_UNSUPPORTED_TYPE,
		"%s%s has no JSON form: encode its string, or the values that you need",
		jb_wrapper_is_class(wrapper) ? "The class " : "", wrapper->view->mirror->display_name);
}

static bool wants_partial_output(zend_execute_data *caller)
{
	if (!caller || !caller->func || caller->func->type != ZEND_INTERNAL_FUNCTION || ZEND_CALL_NUM_ARGS(caller) < 2
		|| caller->func->common.scope
		|| !zend_string_equals_literal(caller->func->common.function_name, "json_encode")) {
		return false;
	}
	return zval_get_long(ZEND_CALL_ARG(caller, 2)) & PHP_JSON_PARTIAL_OUTPUT_ON_ERROR;
}

/* Serves JavaClass and TypedValue too. */
PHP_METHOD(JniBridge_JavaInstance, jsonSerialize)
{
	zval self;

	ZEND_PARSE_PARAMETERS_NONE();

	ZVAL_OBJ(&self, Z_OBJ_P(ZEND_THIS));
	if (jb_is_unconstructed(Z_OBJ(self)) && !jb_wrapper_require(Z_OBJ(self))) {
		RETURN_THROWS();
	}
	jb_copy_value(&self, (jb_copying){.style = JB_COPY_JSON}, return_value);
	if (jb_wrapper_in(return_value) && wants_partial_output(EX(prev_execute_data))) {
		/* For a resource, the encoder writes null and notes an unsupported type. */
		zval_ptr_dtor(return_value);
		RETVAL_RES(zend_register_resource(NULL, CLOSED_RESOURCE));
	}
}
