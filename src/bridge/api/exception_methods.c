/* JavaException's PHP methods. */

#include "bridge/classes/known.h"
#include "bridge/convert/exceptions.h"
#include "bridge/objects/instances.h"
#include "bridge/wrappers/java_exception.h"

#include "zend_exceptions.h"
#include "zend_interfaces.h"

static jb_wrapper *required_throwable_of(zend_object *exception)
{
	jb_wrapper *throwable = jb_throwable_of(exception);

	if (!throwable) {
		jb_throw(JB_ERROR_JNI, "This JavaException was never given a throwable");
	}
	return throwable;
}

PHP_METHOD(JniBridge_JavaException, __construct)
{
	zval *throwable;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_OBJECT_OF_CLASS(throwable, jb_java_object_interface)
	ZEND_PARSE_PARAMETERS_END();

	const jb_wrapper *wrapper = jb_wrapper_in(throwable);
	if (!wrapper || !jb_wrapper_has(wrapper, JB_TRAIT_THROWABLE)) {
		zend_argument_type_error(1, "must be a java.lang.Throwable, %s given",
			wrapper ? wrapper->view->mirror->display_name : ZSTR_VAL(Z_OBJCE_P(throwable)->name));
	} else if (jb_php_class_nearest_mirror(Z_OBJCE_P(ZEND_THIS))) {
		jb_throw(JB_ERROR_JNI, "A %s is made by its Java constructors", ZSTR_VAL(Z_OBJCE_P(ZEND_THIS)->name));
	} else if (jb_vm_attach(wrapper->view->vm)) {
		jb_exception_adopt(Z_OBJ_P(ZEND_THIS), wrapper->view->mirror, wrapper->handle);
	}
}

PHP_METHOD(JniBridge_JavaException, is)
{
	zend_object *class_wrapper;
	zend_string *class_name;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_OBJ_OF_CLASS_OR_STR(class_wrapper, jb_java_class_class, class_name)
	ZEND_PARSE_PARAMETERS_END();

	const jb_wrapper *throwable = required_throwable_of(Z_OBJ_P(ZEND_THIS));
	RETURN_BOOL(throwable && jb_is_instance(ZEND_THIS, class_wrapper, class_name));
}

/* Java's stack trace or, where that cannot be had, the class's name. */
static zend_string *java_report(const jb_wrapper *throwable)
{
	jb_vm *vm = throwable->view->vm;
	const char *name = throwable->view->mirror->display_name;
	const jb_value argument = jb_wrapper_value(throwable);
	jb_value trace = JB_NULL_VALUE;

	if (jb_vm_try_attach(vm) && !jb_known_try(vm, JB_METHOD_STACK_TRACE, NULL, &argument, JB_WANT_VALUE, &trace)) {
		jb_discard_failure(vm);
		trace = JB_NULL_VALUE;
	}
	return trace.kind == JB_VALUE_TEXT ? trace.text : zend_string_init(name, strlen(name), false);
}

PHP_METHOD(JniBridge_JavaException, __toString)
{
	ZEND_PARSE_PARAMETERS_NONE();

	zend_call_known_instance_method_with_0_params(zend_ce_exception->__tostring, Z_OBJ_P(ZEND_THIS), return_value);
	const jb_wrapper *throwable = jb_throwable_of(Z_OBJ_P(ZEND_THIS));
	zend_string *report = throwable && !EG(exception) ? java_report(throwable) : NULL;
	if (report) {
		zend_string *own = Z_STR_P(return_value);
		RETVAL_STR(zend_string_concat3(
			ZSTR_VAL(own), ZSTR_LEN(own), ZEND_STRL("\nIn Java: "), ZSTR_VAL(report), ZSTR_LEN(report)));
		zend_string_release(own);
		zend_string_release(report);
	}
}
