#include "bridge/objects/dimensions.h"

#include "bridge/convert/arrays.h"
#include "bridge/convert/elements.h"
#include "bridge/convert/fit.h"
#include "bridge/objects/in_place.h"
#include "bridge/objects/iterators.h"
#include "bridge/classes/known.h"
#include "bridge/objects/maps.h"
#include "bridge/wrappers/to_php.h"

static bool is_array(const jb_wrapper *wrapper)
{
	return wrapper->view->mirror->element != NULL;
}

/* No Java code runs to read an array's element or to write a primitive one, so nothing need be held. */
static zend_always_inline bool is_array_index(zend_object *object, const zval *offset)
{
	const jb_wrapper *wrapper = jb_wrapper_of(object);

	return is_array(wrapper) && wrapper->view->vm->connection.thread && offset && Z_TYPE_P(offset) == IS_LONG;
}

static bool count_of(jb_wrapper *wrapper, zend_long *count)
{
	jb_vm *vm = wrapper->view->vm;
	bool is_map = jb_wrapper_has(wrapper, JB_TRAIT_MAP);
	jb_value size;

	if (!jb_vm_attach(vm)) {
		return false;
	}
	if (is_array(wrapper)) {
		*count = jb_array_length(wrapper);
		return true;
	}
	if (!is_map && !jb_wrapper_has(wrapper, JB_TRAIT_COLLECTION)) {
		return jb_throw(JB_ERROR_TYPE, "%s cannot be counted: it is no array, Collection or Map",
			wrapper->view->mirror->display_name);
	}
	if (!jb_known_call(
			vm, is_map ? JB_METHOD_MAP_SIZE : JB_METHOD_COLLECTION_SIZE, wrapper->handle, NULL, JB_WANT_VALUE, &size)) {
		return false;
	}
	*count = size.primitive.i;
	return true;
}

static zend_result count_elements(zend_object *object, zend_long *count)
{
	jb_held_operands held;

	jb_operands_hold(&held, object, NULL, NULL);
	bool counted = count_of(held.wrapper, count);
	jb_operands_release(&held);
	return counted ? SUCCESS : FAILURE;
}

/*
 * Checks that the wrapper is an array or List, and reads an index as PHP's own arrays would. If `quietly`, other text
 * is just an index that is not there.
 */
static bool read_index(const jb_wrapper *wrapper, const zval *offset, bool quietly, zend_long *index)
{
	const char *name = wrapper->view->mirror->display_name;

	if (!is_array(wrapper) && !jb_wrapper_has(wrapper, JB_TRAIT_LIST)) {
		return jb_throw(JB_ERROR_TYPE, "%s cannot be indexed: it is no array, List or Map", name);
	}
	if (!offset) {
		return jb_throw(JB_ERROR_TYPE, "This %s needs an index here", name);
	}
	if (EXPECTED(Z_TYPE_P(offset) == IS_LONG)) {
		*index = Z_LVAL_P(offset);
		return true;
	}
	if (jb_offset_is_numeric(offset, index)) {
		return true;
	}
	if (quietly && Z_TYPE_P(offset) == IS_STRING) {
		return false;
	}
	return jb_throw(JB_ERROR_TYPE, "An index of %s must be of type int, %s given", name, zend_zval_type_name(offset));
}

static bool call_list(
	const jb_wrapper *list, jb_known_method method, zend_long index, jb_value element, jb_want want, jb_value *result)
{
	if (!jb_is_int_sized(index)) {
		return jb_throw(
			JB_ERROR_VALUE, "Index " ZEND_LONG_FMT " is outside any %s", index, list->view->mirror->display_name);
	}
	return jb_known_call(
		list->view->vm, method, list->handle, (jb_value[]){JB_INT_VALUE(index), element}, want, result);
}

static bool is_within(jb_wrapper *wrapper, zend_long index)
{
	zend_long count = 0;

	return index >= 0 && count_of(wrapper, &count) && index < count;
}

/* Returns false after throwing or, if `quietly`, when there is no such index. */
static bool read_element(jb_wrapper *wrapper, zval *offset, bool quietly, zval *result)
{
	zend_long index = 0;
	jb_value element = JB_NULL_VALUE;

	if (!jb_vm_attach(wrapper->view->vm)) {
		return false;
	}
	if (offset && jb_wrapper_has(wrapper, JB_TRAIT_MAP)) {
		return jb_map_get(wrapper, offset, result);
	}
	if (!read_index(wrapper, offset, quietly, &index) || (quietly && !is_within(wrapper, index))) {
		return false;
	}
	if (is_array(wrapper)) {
		return jb_array_get(wrapper, index, result);
	}
	if (!call_list(wrapper, JB_METHOD_LIST_GET, index, JB_NULL_VALUE, JB_WANT_VALUE, &element)
		|| !jb_value_to_php(wrapper->view->vm, &element, result)) {
		return false;
	}
	jb_view_declare_element(wrapper->view, result);
	return true;
}

static bool read_held(zend_object *object, zval *offset, bool quietly, zval *result)
{
	jb_held_operands held;

	jb_operands_hold(&held, object, offset, NULL);
	bool found = read_element(held.wrapper, held.offset, quietly, result);
	jb_operands_release(&held);
	return found;
}

static zval *read_dimension(zend_object *object, zval *offset, int type, zval *result)
{
	if (EXPECTED(type == BP_VAR_R && is_array_index(object, offset))) {
		return jb_array_get(jb_wrapper_of(object), Z_LVAL_P(offset), result) ? result : NULL;
	}
	if (UNEXPECTED(type == BP_VAR_W || type == BP_VAR_RW || type == BP_VAR_UNSET)) {
		return jb_read_in_place(object, offset, type, result);
	}
	if (read_held(object, offset, type == BP_VAR_IS, result)) {
		return result;
	}
	return EG(exception) ? NULL : &EG(uninitialized_zval);
}

static int has_dimension(zend_object *object, zval *offset, int check_empty)
{
	zval element;

	if (!read_held(object, offset, true, &element)) {
		return false;
	}
	bool has = check_empty ? zend_is_true(&element) : !Z_ISNULL(element);
	zval_ptr_dtor(&element);
	return has;
}

/* As in a PHP list, the index just past the end appends. */
static void write_to_collection(jb_wrapper *collection, const zend_long *index, zval *value)
{
	jb_vm *vm = collection->view->vm;
	zend_long count = 0;
	jb_value element;
	jb_value result;

	if (index && !count_of(collection, &count)) {
		return;
	}
	jb_generic *declared = jb_generic_for_storing(jb_view_contents(collection->view)->element);
	if (!jb_element_to_java(&(jb_element){collection, declared, JB_ROLE_STORE}, value, &element)) {
		return;
	}
	if (!index || *index == count) {
		jb_known_call(vm, JB_METHOD_COLLECTION_ADD, collection->handle, &element, JB_WANT_NOTHING, &result);
	} else {
		call_list(collection, JB_METHOD_LIST_SET, *index, element, JB_WANT_NOTHING, &result);
	}
	jb_values_release(vm, &element, 1);
}

static void write_element(jb_wrapper *wrapper, zval *offset, zval *value)
{
	zend_long index = 0;

	if (!jb_vm_attach(wrapper->view->vm)) {
		return;
	}
	if (jb_wrapper_has(wrapper, JB_TRAIT_MAP)) {
		if (offset) {
			jb_map_put(wrapper, offset, value);
		} else {
			jb_throw(JB_ERROR_TYPE, "This %s needs a key here", wrapper->view->mirror->display_name);
		}
	} else if (!offset && jb_wrapper_has(wrapper, JB_TRAIT_COLLECTION)) {
		write_to_collection(wrapper, NULL, value);
	} else if (read_index(wrapper, offset, false, &index)) {
		if (is_array(wrapper)) {
			jb_array_set(wrapper, index, value);
		} else {
			write_to_collection(wrapper, &index, value);
		}
	}
}

static void write_dimension(zend_object *object, zval *offset, zval *value)
{
	jb_held_operands held;

	if (is_array_index(object, offset) && jb_fits_as_is(jb_wrapper_of(object)->view->mirror->element, value)) {
		jb_array_set(jb_wrapper_of(object), Z_LVAL_P(offset), value);
		return;
	}
	jb_operands_hold(&held, object, offset, value);
	write_element(held.wrapper, held.offset, held.value);
	jb_operands_release(&held);
}

static void remove_from_list(jb_wrapper *list, zend_long index)
{
	zval key;

	ZVAL_LONG(&key, index);
	if (jb_iterators_remove_shown(list, &key) || EG(exception)) {
		return;
	}
	if (call_list(list, JB_METHOD_LIST_REMOVE, index, JB_NULL_VALUE, JB_WANT_NOTHING, &(jb_value){0})) {
		jb_iterators_close_gap(list, index);
	}
}

static void remove_element(jb_wrapper *wrapper, zval *offset)
{
	zend_long index = 0;

	if (!jb_vm_attach(wrapper->view->vm)) {
		return;
	}
	if (is_array(wrapper)) {
		jb_throw(JB_ERROR_TYPE, "An element of %s cannot be unset: its length is fixed",
			wrapper->view->mirror->display_name);
	} else if (jb_wrapper_has(wrapper, JB_TRAIT_MAP)) {
		if (!jb_iterators_remove_shown(wrapper, offset) && !EG(exception)) {
			jb_map_remove(wrapper, offset);
		}
	} else if (read_index(wrapper, offset, true, &index) && is_within(wrapper, index)) {
		remove_from_list(wrapper, index);
	}
}

static void unset_dimension(zend_object *object, zval *offset)
{
	jb_held_operands held;

	jb_operands_hold(&held, object, offset, NULL);
	remove_element(held.wrapper, held.offset);
	jb_operands_release(&held);
}

void jb_dimensions_install(zend_object_handlers *handlers)
{
	handlers->count_elements = count_elements;
	handlers->read_dimension = read_dimension;
	handlers->write_dimension = write_dimension;
	handlers->has_dimension = has_dimension;
	handlers->unset_dimension = unset_dimension;
}
