#include "bridge/handlers.h"

#include "bridge/arrays.h"
#include "bridge/casts.h"
#include "bridge/dimensions.h"
#include "bridge/dumps.h"
#include "bridge/exceptions.h"
#include "bridge/identities.h"
#include "bridge/iterators.h"
#include "bridge/properties.h"
#include "bridge/selectors.h"
#include "bridge/to_php.h"

#include "zend_exceptions.h"
#include "zend_interfaces.h"

#include "../../stubs/arginfo/wrappers_arginfo.h"

static bool to_string(jb_wrapper *wrapper, zval *result)
{
	jb_mirror *mirror = wrapper->view->mirror;
	jvalue text;

	if (jb_wrapper_is_class(wrapper)) {
		ZVAL_STRING(result, mirror->display_name);
		return true;
	}
	if (!jb_vm_attach(mirror->vm)) {
		return false;
	}
	if (jb_array_holds_bytes(mirror)) {
		return jb_array_slice(wrapper, 0, jb_array_length(wrapper), result);
	}
	if (!jb_known_call(mirror->vm, JB_METHOD_TO_STRING, wrapper->reference, NULL, &text)) {
		return false;
	}
	zend_string *taken = jb_take_string(mirror->vm, text.l, "null");
	if (taken) {
		ZVAL_STR(result, taken);
	}
	return taken != NULL;
}

static zend_result cast_object(zend_object *object, zval *result, int type)
{
	if (type != IS_STRING) {
		return zend_std_cast_object_tostring(object, result, type);
	}
	jb_operands held;
	jb_operands_hold(&held, object, NULL, NULL);
	bool converted = to_string(held.wrapper, result);
	jb_operands_release(&held);
	return converted ? SUCCESS : FAILURE;
}

static bool are_equal(const jb_wrapper *left, const jb_wrapper *right)
{
	jb_vm *vm = left->view->vm;
	jvalue equal;

	if (vm != right->view->vm || !jb_vm_attach(vm)) {
		return false;
	}
	if (vm->hosted) {
		return (*vm->env)->IsSameObject(vm->env, left->reference, right->reference);
	}
	return jb_known_call(vm, JB_METHOD_EQUALS, left->reference, &(jvalue){.l = right->reference}, &equal) && equal.z;
}

static int compare(zval *left, zval *right)
{
	ZEND_COMPARE_OBJECTS_FALLBACK(left, right);
	jb_operands held;
	jb_operands_hold(&held, Z_OBJ_P(left), NULL, right);
	bool equal = are_equal(held.wrapper, jb_wrapper_in(held.value));
	jb_operands_release(&held);
	return equal ? 0 : ZEND_UNCOMPARABLE;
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
	handlers->get_method = jb_selector_get_method;
	handlers->cast_object = cast_object;
	handlers->compare = compare;
	handlers->get_debug_info = jb_dump;
	jb_properties_install(handlers);
	if (kind != JB_WRAPPER_CLASS) {
		ce->get_iterator = jb_iterator_get;
		jb_dimensions_install(handlers);
	}
}

void jb_handlers_register(void)
{
	zend_class_entry *java_object =
		register_class_JniBridge_JavaObject(zend_ce_aggregate, zend_ce_countable, zend_ce_arrayaccess);

	jb_wrappers_startup();
	install(JB_WRAPPER_CLASS, register_class_JniBridge_JavaClass());
	install(JB_WRAPPER_OBJECT, java_object);
	install(JB_WRAPPER_ARRAY, register_class_JniBridge_JavaArray(java_object));
	jb_casts_register(register_class_JniBridge_TypedValue());
	jb_exceptions_register(register_class_JniBridge_JavaException(zend_ce_exception));
}

void jb_handlers_begin_request(void)
{
	jb_identities_begin_request();
}

void jb_handlers_close_request(void)
{
	jb_identities_close_request();
}
