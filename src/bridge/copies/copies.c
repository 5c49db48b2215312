#include "bridge/copies/copies.h"

#include "bridge/classes/known.h"
#include "bridge/convert/arrays.h"
#include "bridge/convert/bulk.h"
#include "bridge/convert/casts.h"
#include "bridge/copies/bulk_to_php.h"
#include "bridge/copies/plain.h"
#include "bridge/wrappers/to_php.h"
#include "support/memory_limit.h"

static bool discard(zval *result)
{
	zval_ptr_dtor(result);
	ZVAL_NULL(result);
	return false;
}

static bool copy_heap_buffer(jb_vm *vm, jb_handle *buffer, jint length, zval *result)
{
	jb_mirror *type = jb_known_mirror(vm, JB_KNOWN_BYTE_ARRAY);
	const jb_value bytes = jb_object_value(type ? jb_array_create(type, length) : NULL);
	jb_handle *duplicate = bytes.object ? jb_known_handle(vm, JB_METHOD_BUFFER_DUPLICATE, buffer, NULL) : NULL;
	bool copied = duplicate
		&& jb_known_call(vm, JB_METHOD_BUFFER_GET, duplicate, &bytes, JB_WANT_NOTHING, &(jb_value){0})
		&& jb_array_read(type, bytes.object, 0, length, result);

	jb_handle_release(vm, duplicate);
	jb_handle_release(vm, bytes.object);
	return copied;
}

static bool copy_buffer(jb_vm *vm, jb_handle *buffer, zval *result)
{
	jb_value position;
	jb_value remaining;
	jlong capacity;

	if (!jb_known_call(vm, JB_METHOD_BUFFER_POSITION, buffer, NULL, JB_WANT_VALUE, &position)
		|| !jb_known_call(vm, JB_METHOD_BUFFER_REMAINING, buffer, NULL, JB_WANT_VALUE, &remaining)
		|| !JB_ASK(vm, measure_buffer, buffer, &capacity, &(uint64_t){0})) {
		return false;
	}
	jint length = remaining.primitive.i;
	if (length < 0 || (jlong) position.primitive.i + length > capacity) {
		return copy_heap_buffer(vm, buffer, length, result);
	}
	jb_memory_limit_check(length);
	ZVAL_NEW_STR(result, zend_string_alloc(length, false));
	Z_STRVAL_P(result)[length] = '\0';
	return JB_ASK(vm, read_buffer, buffer, position.primitive.i, length, Z_STRVAL_P(result)) || discard(result);
}

static bool copy_elements(jb_mirror *type, jb_handle *array, jb_copying copying, zval *result)
{
	jsize length;
	jb_value element;
	zval copy;

	if (!JB_ASK(type->vm, length, array, &length)) {
		return false;
	}
	if (type->element->type != JB_TYPE_OBJECT) {
		return jb_array_read(type, array, 0, length, result);
	}
	if (!jb_check_nesting(copying.depth)) {
		return false;
	}
	jb_memory_limit_check(length * sizeof(zval));
	array_init_size(result, length);
	for (jsize i = 0; i < length; i++) {
		jb_memory_limit_poll();
		if (!jb_array_element(type, array, i, JB_WANT_VALUE, &element)
			|| !jb_copy_result(type->vm, &element, jb_copying_inside(copying), &copy)) {
			return discard(result);
		}
		zend_hash_next_index_insert_new(Z_ARR_P(result), &copy);
	}
	return true;
}

static bool is_bulk(const jb_mirror *type)
{
	uint32_t traits = 1U << JB_TRAIT_COLLECTION | 1U << JB_TRAIT_MAP | 1U << JB_TRAIT_RESULT_SET;

	return type->element ? type->element->type == JB_TYPE_OBJECT && type->vm->can.compiles : type->traits & traits;
}

static bool is_plain(const jb_mirror *type, jb_copy_style style)
{
	return style != JB_COPY_DATA && jb_plain_covers(type);
}

static bool has_copy(const jb_mirror *type, jb_copy_style style)
{
	return type->element || is_bulk(type) || jb_mirror_is_scalar(type) || jb_mirror_has(type, JB_TRAIT_BYTE_BUFFER)
		|| is_plain(type, style);
}

/* For a class that has a copy. */
static bool copy_instance(jb_mirror *type, jb_handle *object, jb_copying copying, zval *result)
{
	jb_value scalar;

	if (is_bulk(type)) {
		return jb_bulk_copy(type, object, copying, result);
	}
	if (type->element) {
		return copy_elements(type, object, copying, result);
	}
	if (jb_mirror_has(type, JB_TRAIT_BYTE_BUFFER)) {
		return copy_buffer(type->vm, object, result);
	}
	if (is_plain(type, copying.style)) {
		return jb_plain_copy(type, object, copying, result);
	}
	return jb_unbox(type->vm, object, &scalar) && jb_value_to_php(type->vm, &scalar, result);
}

bool jb_copy_result(jb_vm *vm, const jb_value *value, jb_copying copying, zval *result)
{
	jb_mirror *type = value->kind == JB_VALUE_OBJECT ? jb_mirror_get(vm, value->class) : NULL;

	if (!type || !has_copy(type, copying.style)) {
		return jb_value_to_php(vm, value, result);
	}
	ZVAL_NULL(result);
	bool copied = copy_instance(type, value->object, copying, result);
	jb_handle_release(vm, value->object);
	return copied;
}

static bool copy_array(HashTable *array, jb_copying copying, zval *result)
{
	zend_ulong index;
	zend_string *key;
	zval *element;
	zval copy;

	if (!jb_check_nesting(copying.depth)) {
		return false;
	}
	array_init_size(result, zend_hash_num_elements(array));
	ZEND_HASH_FOREACH_KEY_VAL(array, index, key, element) {
		if (!jb_copy_value(element, jb_copying_inside(copying), &copy)) {
			return discard(result);
		}
		if (key) {
			zend_hash_add_new(Z_ARR_P(result), key, &copy);
		} else {
			zend_hash_index_add_new(Z_ARR_P(result), index, &copy);
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

static bool copy_value(zval *value, jb_copying copying, zval *result)
{
	ZVAL_NULL(result);
	if (Z_TYPE_P(value) == IS_ARRAY) {
		return copy_array(Z_ARR_P(value), copying, result);
	}
	jb_cast *cast = jb_cast_in(value);
	if (cast) {
		return jb_copy_value(&cast->value, copying, result);
	}
	const jb_wrapper *wrapper = jb_wrapper_in(value);
	if (wrapper && !jb_wrapper_is_class(wrapper) && has_copy(wrapper->view->mirror, copying.style)) {
		return jb_vm_attach(wrapper->view->vm)
			&& copy_instance(wrapper->view->mirror, wrapper->handle, copying, result);
	}
	ZVAL_COPY(result, value);
	return true;
}

/* The value may lie behind a reference, which a callback could overwrite meanwhile. */
bool jb_copy_value(zval *value, jb_copying copying, zval *result)
{
	zval held;

	ZVAL_COPY_DEREF(&held, value);
	bool copied = copy_value(&held, copying, result);
	zval_ptr_dtor_nogc(&held);
	return copied;
}
