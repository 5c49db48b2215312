#include "bridge/objects/handlers.h"

#include "bridge/calls/calls.h"
#include "bridge/calls/constants.h"
#include "bridge/convert/casts.h"
#include "bridge/objects/comparisons.h"
#include "bridge/objects/dimensions.h"
#include "bridge/objects/iterators.h"
#include "bridge/objects/method_lookup.h"
#include "bridge/objects/mixed_objects.h"
#include "bridge/objects/properties.h"
#include "bridge/objects/scalars.h"
#include "bridge/objects/sums.h"
#include "bridge/objects/tables.h"
#include "bridge/php_classes/blueprints.h"
#include "bridge/wrappers/java_exception.h"

#include "ext/json/php_json.h"
#include "zend_exceptions.h"
#include "zend_interfaces.h"

#include "../../../stubs/arginfo/wrappers_arginfo.h"

static zend_object_iterator *refuse_iteration(zend_class_entry *ce, zval *object, int by_reference)
{
	jb_throw(JB_ERROR_TYPE, "The class %s cannot be iterated: only its instances, or an enum's values(), can",
		jb_wrapper_in(object)->view->mirror->display_name);
	return NULL;
}

static void install(jb_wrapper_kind kind, zend_class_entry *ce)
{
	zend_object_handlers *handlers = &jb_wrapper_handlers[kind];

	ce->create_object = kind == JB_WRAPPER_OBJECT ? jb_wrapper_create : jb_wrapper_refuse_creation;
	*handlers = std_object_handlers;
	handlers->offset = offsetof(jb_wrapper, std);
	handlers->free_obj = jb_wrapper_free;
	handlers->clone_obj = NULL;
	handlers->get_method = jb_get_java_method;
	handlers->compare = jb_compare;
	jb_keep_out_of_call_sites(ce);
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

static void register_classes(void)
{
	jb_java_object_interface = register_class_JniBridge_JavaObject();
	jb_java_instance_class = register_class_JniBridge_JavaInstance(
		jb_java_object_interface, zend_ce_aggregate, zend_ce_countable, zend_ce_arrayaccess, php_json_serializable_ce);
	jb_java_class_class = register_class_JniBridge_JavaClass(php_json_serializable_ce);
	jb_java_array_class = register_class_JniBridge_JavaArray(jb_java_instance_class);
	jb_java_exception_class = register_class_JniBridge_JavaException(zend_ce_exception, jb_java_object_interface);
	jb_casts_register(register_class_JniBridge_TypedValue(php_json_serializable_ce));
}

void jb_handlers_register(void)
{
	register_classes();
	jb_wrappers_startup();
	jb_java_exception_startup();
	install(JB_WRAPPER_CLASS, jb_java_class_class);
	install(JB_WRAPPER_OBJECT, jb_java_instance_class);
	install(JB_WRAPPER_ARRAY, jb_java_array_class);
	jb_mixed_objects_startup();
	jb_java_instance_class->get_static_method = jb_get_static_method;
	jb_php_classes_startup();
	jb_blueprints_startup(jb_constant_read);
	jb_calls_startup();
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
