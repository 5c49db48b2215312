#include "bridge/objects/mixed_objects.h"

#include "bridge/objects/comparisons.h"
#include "bridge/objects/implementers.h"
#include "bridge/objects/method_lookup.h"
#include "bridge/objects/mixed_properties.h"
#include "bridge/wrappers/java_exception.h"

#include "zend_exceptions.h"
#include "zend_interfaces.h"

#define JAVA (&jb_wrapper_handlers[JB_WRAPPER_OBJECT])

static bool is_users(const zend_function *method)
{
	return method->type == ZEND_USER_FUNCTION;
}

/* The standard handlers call ArrayAccess's methods. */
static const zend_object_handlers *side_of(const zend_function *method)
{
	return is_users(method) ? &std_object_handlers : JAVA;
}

static zval *read_dimension(zend_object *heir, zval *offset, int type, zval *result)
{
	return side_of(heir->ce->arrayaccess_funcs_ptr->zf_offsetget)->read_dimension(heir, offset, type, result);
}

static void write_dimension(zend_object *heir, zval *offset, zval *value)
{
	side_of(heir->ce->arrayaccess_funcs_ptr->zf_offsetset)->write_dimension(heir, offset, value);
}

static int has_dimension(zend_object *heir, zval *offset, int check_empty)
{
	return side_of(heir->ce->arrayaccess_funcs_ptr->zf_offsetexists)->has_dimension(heir, offset, check_empty);
}

static void unset_dimension(zend_object *heir, zval *offset)
{
	side_of(heir->ce->arrayaccess_funcs_ptr->zf_offsetunset)->unset_dimension(heir, offset);
}

/* After a failure with no exception, the engine calls count(). */
static zend_result count_elements(zend_object *heir, zend_long *count)
{
	const zend_function *method = zend_hash_str_find_ptr(&heir->ce->function_table, ZEND_STRL("count"));

	return is_users(method) ? FAILURE : JAVA->count_elements(heir, count);
}

static zend_result cast_object(zend_object *heir, zval *result, int type)
{
	return (type == IS_STRING ? side_of(heir->ce->__tostring) : JAVA)->cast_object(heir, result, type);
}

static void install_for_heirs(zend_object_handlers *handlers)
{
	*handlers = *JAVA;
	handlers->get_method = jb_get_either_method;
	handlers->read_dimension = read_dimension;
	handlers->write_dimension = write_dimension;
	handlers->has_dimension = has_dimension;
	handlers->unset_dimension = unset_dimension;
	handlers->count_elements = count_elements;
	handlers->cast_object = cast_object;
	jb_mixed_properties_install(handlers);
}

static void install_for_others(zend_object_handlers *handlers)
{
	*handlers = std_object_handlers;
	handlers->clone_obj = NULL;
	handlers->get_method = jb_get_either_method;
	jb_mixed_properties_install(handlers);
}

/* Its properties are not all there is to it. */
static int refuse_comparison(zval *left, zval *right)
{
	bool is_left = Z_TYPE_P(left) == IS_OBJECT && jb_is_unconstructed(Z_OBJ_P(left));

	if (Z_TYPE_P(is_left ? right : left) <= IS_TRUE) {
		return zend_std_compare_objects(left, right);
	}
	jb_wrapper_require(Z_OBJ_P(is_left ? left : right));
	return ZEND_UNCOMPARABLE;
}

static int compare_exceptions(zval *left, zval *right)
{
	return jb_wrapper_in(left) && jb_wrapper_in(right) ? jb_compare(left, right)
													   : zend_std_compare_objects(left, right);
}

/* PHP's report would only tell where it was fetched, so its string is toString(), as for any other result. */
static zend_result cast_returned_exception(zend_object *exception, zval *result, int type)
{
	return type == IS_STRING ? JAVA->cast_object(&jb_throwable_of(exception)->std, result, type)
							 : zend_std_cast_object_tostring(exception, result, type);
}

static zend_object *create_exception(zend_class_entry *ce)
{
	zend_object *exception = zend_ce_exception->create_object(ce);

	exception->handlers = &jb_exception_handlers;
	return exception;
}

/* The engine calls this for each class that gains JavaObject or a Java interface, whether itself or from its parent. */
static int adapt_class(zend_class_entry *interface_type, zend_class_entry *ce)
{
	if (ce->type != ZEND_USER_CLASS || (ce->ce_flags & ZEND_ACC_ENUM)) {
		return SUCCESS;
	}
	/* Or the first `new` would read every constant that the class inherits, and fail if one cannot be read. */
	ce->ce_flags &= ~ZEND_ACC_HAS_AST_CONSTANTS;
	if (jb_php_class_nearest_mirror(ce)) {
		ce->get_static_method = jb_get_static_method;
	} else if (jb_php_class_mirror(interface_type)) {
		jb_implementers_adapt(ce, jb_php_class_mirror(interface_type));
	}
	return SUCCESS;
}

void jb_mixed_objects_startup(void)
{
	zend_object_handlers *unconstructed = &jb_wrapper_handlers[JB_WRAPPER_UNCONSTRUCTED];

	install_for_heirs(&jb_wrapper_handlers[JB_WRAPPER_HEIR]);

	/* The standard handlers reach JavaInstance's methods, which refuse it. */
	install_for_others(unconstructed);
	unconstructed->compare = refuse_comparison;
	unconstructed->offset = offsetof(jb_wrapper, std);

	install_for_others(&jb_exception_handlers);
	jb_exception_handlers.free_obj = jb_java_exception_free;
	jb_exception_handlers.compare = compare_exceptions;
	jb_returned_exception_handlers = jb_exception_handlers;
	jb_returned_exception_handlers.cast_object = cast_returned_exception;
	jb_java_exception_class->create_object = create_exception;

	jb_implementers_startup();
	jb_java_object_interface->interface_gets_implemented = adapt_class;
}
