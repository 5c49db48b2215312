#include "bridge/objects/handlers.h"

#include "bridge/calls/calls.h"
#include "bridge/calls/selectors.h"
#include "bridge/convert/casts.h"
#include "bridge/objects/comparisons.h"
#include "bridge/objects/dimensions.h"
#include "bridge/objects/iterators.h"
#include "bridge/objects/properties.h"
#include "bridge/objects/scalars.h"
#include "bridge/objects/sums.h"
#include "bridge/objects/tables.h"
#include "bridge/wrappers/java_exception.h"

#include "ext/json/php_json.h"
#include "zend_exceptions.h"
#include "zend_interfaces.h"

#include "../../../stubs/arginfo/wrappers_arginfo.h"

/* Libraries call these on whatever is JsonSerializable, Stringable or ArrayAccess. */
static bool is_called_by_libraries(const zend_string *name)
{
	return zend_string_equals_literal(name, "jsonSerialize") || zend_string_equals_literal(name, "__toString")
		|| zend_string_equals_literal(name, "offsetExists") || zend_string_equals_literal(name, "offsetGet")
		|| zend_string_equals_literal(name, "offsetSet") || zend_string_equals_literal(name, "offsetUnset");
}

static zend_function *get_method(zend_object **object, zend_string *name, const zval *key)
{
	jb_view *view = jb_wrapper_of(*object)->view;

	if (UNEXPECTED(is_called_by_libraries(name)) && jb_vm_attach(view->vm) && !jb_callable_find(view, name)) {
		return EG(exception) ? NULL : zend_std_get_method(object, name, key);
	}
	return EG(exception) ? NULL : jb_selector_get_method(object, name, key);
}

/* A call site remembers a method by PHP class, and the next object there may have a Java method of that name. */
static void keep_out_of_call_sites(zend_class_entry *ce)
{
	zend_function *method;

	ZEND_HASH_FOREACH_PTR(&ce->function_table, method) {
		if (is_called_by_libraries(method->common.function_name)) {
			method->common.fn_flags |= ZEND_ACC_NEVER_CACHE;
		}
	}
	ZEND_HASH_FOREACH_END();
}

static zend_object_iterator *refuse_iteration(zend_class_entry *ce, zval *object, int by_reference)
{
	jb_throw(JB_ERROR_TYPE, "The class %s cannot be iterated: only its instances, or an enum's values(), can",
		jb_wrapper_in(object)->view->mirror->display_name);
	return NULL;
}

static void install(jb_wrapper_kind kind, zend_class_entry *ce)
{
	zend_object_handlers *handlers = &jb_wrapper_handlers[kind];

	jb_wrapper_classes[kind] = ce;
	ce->create_object = jb_wrapper_refuse_creation;
	*handlers = std_object_handlers;
	handlers->offset = offsetof(jb_wrapper, std);
	handlers->free_obj = jb_wrapper_free;
	handlers->clone_obj = NULL;
	handlers->get_method = get_method;
	handlers->compare = jb_compare;
	keep_out_of_call_sites(ce);
	jb_scalars_install(handlers);
	jb_properties_install(handlers);
	jb_tables_install(handlers);
	if (kind == JB_WRAPPER_CLASS) {
		ce->get_iterator = refuse_iteration;
	} else {
		ce->get_iterator = jb_iterator_get;
		jb_dimensions_install(handlers);
	}
}

void jb_handlers_register(void)
{
	zend_class_entry *java_object = register_class_JniBridge_JavaObject(
		zend_ce_aggregate, zend_ce_countable, zend_ce_arrayaccess, php_json_serializable_ce);

	jb_wrappers_startup();
	install(JB_WRAPPER_CLASS, register_class_JniBridge_JavaClass(php_json_serializable_ce));
	install(JB_WRAPPER_OBJECT, java_object);
	install(JB_WRAPPER_ARRAY, register_class_JniBridge_JavaArray(java_object));
	jb_casts_register(register_class_JniBridge_TypedValue(php_json_serializable_ce));
	jb_java_exception_class = register_class_JniBridge_JavaException(zend_ce_exception);
	jb_comparisons_startup();
	jb_sums_startup();
}

void jb_handlers_begin_request(void)
{
	jb_wrappers_begin_request();
	jb_tables_begin_request();
}

void jb_handlers_close_request(void)
{
	jb_tables_close_request();
	jb_wrappers_close_request();
}
