#include "bridge/objects/mixed_properties.h"

#include "bridge/objects/properties.h"

#define JAVA (&jb_wrapper_handlers[JB_WRAPPER_OBJECT])

static bool is_declared_in_php(zend_object *object, zend_string *name)
{
	const zend_property_info *property = zend_get_property_info(object->ce, name, true);

	return property && property != ZEND_WRONG_PROPERTY_INFO;
}

/* Returns false after throwing. Else sets `java` to the wrapper if the name is one of its fields, and to NULL if not.
 */
static bool find_side(zend_object *object, zend_string *name, zend_object **java)
{
	*java = NULL;
	if (is_declared_in_php(object, name)) {
		return true;
	}
	jb_wrapper *wrapper = jb_wrapper_behind(object);
	jb_mirror *superclass = wrapper ? NULL : jb_php_class_nearest_mirror(object->ce);
	if (!wrapper && !superclass) {
		return true;
	}
	if (!jb_property_exists(wrapper ? wrapper->view : &superclass->views[JB_VIEW_SELF], name)) {
		return !EG(exception);
	}
	wrapper = jb_wrapper_require(object);
	*java = wrapper ? &wrapper->std : NULL;
	return wrapper != NULL;
}

static zval *read_property(zend_object *object, zend_string *name, int type, void **cache_slot, zval *result)
{
	zend_object *java;

	if (!find_side(object, name, &java)) {
		return &EG(uninitialized_zval);
	}
	return java ? JAVA->read_property(java, name, type, cache_slot, result)
				: zend_std_read_property(object, name, type, cache_slot, result);
}

static zval *write_property(zend_object *object, zend_string *name, zval *value, void **cache_slot)
{
	zend_object *java;

	if (!find_side(object, name, &java)) {
		return &EG(error_zval);
	}
	return java ? JAVA->write_property(java, name, value, cache_slot)
				: zend_std_write_property(object, name, value, cache_slot);
}

static int has_property(zend_object *object, zend_string *name, int check, void **cache_slot)
{
	zend_object *java;

	if (!find_side(object, name, &java)) {
		return false;
	}
	return java ? JAVA->has_property(java, name, check, cache_slot)
				: zend_std_has_property(object, name, check, cache_slot);
}

static zval *get_property_address(zend_object *object, zend_string *name, int type, void **cache_slot)
{
	zend_object *java;

	if (!find_side(object, name, &java)) {
		return &EG(error_zval);
	}
	return java ? JAVA->get_property_ptr_ptr(java, name, type, cache_slot)
				: zend_std_get_property_ptr_ptr(object, name, type, cache_slot);
}

static void unset_property(zend_object *object, zend_string *name, void **cache_slot)
{
	zend_object *java;

	if (find_side(object, name, &java)) {
		(java ? JAVA : &std_object_handlers)->unset_property(java ? java : object, name, cache_slot);
	}
}

void jb_mixed_properties_install(zend_object_handlers *handlers)
{
	handlers->read_property = read_property;
	handlers->write_property = write_property;
	handlers->has_property = has_property;
	handlers->get_property_ptr_ptr = get_property_address;
	handlers->unset_property = unset_property;
}
