/* Java arrays: making them, and moving their elements to and from PHP. `type` is always the array's own class. */

#ifndef JB_BRIDGE_CONVERT_ARRAYS_H
#define JB_BRIDGE_CONVERT_ARRAYS_H

#include "bridge/convert/to_java.h"
#include "bridge/wrappers/wrappers.h"

/* Whether this is `->new()` on an array class. */
static zend_always_inline bool jb_array_is_constructor(const jb_view *view, const zend_string *name)
{
	return view->mirror->element && view->kind == JB_VIEW_STATIC && zend_string_equals_literal(name, "new");
}

void jb_array_construct(jb_mirror *type, zval *values, uint32_t count, zval *result);

/* A new array of a list whose elements fit. With `wide`, ints are boxed as Longs. */
jb_handle *jb_array_from_list(jb_mirror *type, HashTable *list, bool wide);

/* A new char[]. */
jb_handle *jb_array_from_characters(jb_vm *vm, const jchar *units, size_t count);

/* A new array of zeros or nulls. */
jb_handle *jb_array_create(jb_mirror *type, zend_long length);

/* Stores a converted value, and lets go of it. */
bool jb_array_store(jb_mirror *type, jb_handle *array, jsize index, const jb_value *value);

/* Reads an element within an array. */
static zend_always_inline bool jb_array_element(
	const jb_mirror *type, jb_handle *array, jsize index, jb_want want, jb_value *result)
{
	if (type->element->type == JB_TYPE_OBJECT) {
		return JB_ASK(type->vm, get_element, type->id, array, index, want, result);
	}
	result->kind = type->element->type;
	return JB_ASK(type->vm, read_region, type->element->type, array, index, 1, &result->primitive);
}

static zend_always_inline bool jb_array_holds_bytes(const jb_mirror *type)
{
	return type->type.form == JB_FORM_BYTES;
}

/* The wrapper's connection must be attached. After a failure it is 0. */
static zend_always_inline jsize jb_array_length(jb_wrapper *array)
{
	bool is_known = EXPECTED(array->length >= 0) || JB_ASK(array->view->vm, length, array->handle, &array->length);

	return is_known ? array->length : 0;
}

/* Copies a range that lies within an array: to a string for byte[], else to a list. */
bool jb_array_read(jb_mirror *type, jb_handle *array, jsize offset, jsize count, zval *result);

/* These check their offsets and values. */
bool jb_array_get(jb_wrapper *array, zend_long index, zval *result);
bool jb_array_set(jb_wrapper *array, zend_long index, zval *value);
bool jb_array_slice(jb_wrapper *array, zend_long offset, zend_long count, zval *result);
bool jb_array_write(jb_wrapper *array, zend_long offset, zval *values);

#endif
