#include "bridge/copies/copies.h"

#include "bridge/convert/arrays.h"
#include "bridge/convert/bulk.h"
#include "bridge/copies/bulk_to_php.h"
#include "bridge/convert/casts.h"
#include "bridge/convert/exceptions.h"
#include "bridge/classes/known.h"
#include "bridge/copies/plain.h"
#include "bridge/wrappers/to_php.h"
#include "support/memory_limit.h"

static bool discard(zval *result)
{
	zval_ptr_dtor(result);
	ZVAL_NULL(result);
	return false;
}

static bool copy_heap_buffer(jb_vm *vm, jobject buffer, jint length, zval *result)
{
	JNIEnv *env = vm->env;
	jvalue bytes = {.l = (*env)->NewByteArray(env, length)};
	jvalue duplicate = {.l = NULL};
	jvalue same = {.l = NULL};
	bool copied = bytes.l && jb_known_try(vm, JB_METHOD_BUFFER_DUPLICATE, buffer, NULL, &duplicate);

	if (copied) {
		copied = jb_known_try(vm, JB_METHOD_BUFFER_GET, duplicate.l, &bytes, &same);
		jb_vm_delete_local(vm, duplicate.l);
	}
	if (copied) {
		jb_vm_delete_local(vm, same.l);
		copied = jb_copy_object(jb_known_object_type(vm), bytes.l, (jb_copying){.style = JB_COPY_DATA}, result);
	}
	jb_vm_delete_local(vm, bytes.l);
	return copied || jb_raise(vm);
}

static bool copy_buffer(jb_vm *vm, jobject buffer, zval *result)
{
	jvalue position;
	jvalue remaining;

	if (!jb_known_call(vm, JB_METHOD_BUFFER_POSITION, buffer, NULL, &position)
		|| !jb_known_call(vm, JB_METHOD_BUFFER_REMAINING, buffer, NULL, &remaining)) {
		return false;
	}
	const char *address = (*vm->env)->GetDirectBufferAddress(vm->env, buffer);
	if (!address || (jlong) position.i + remaining.i > (*vm->env)->GetDirectBufferCapacity(vm->env, buffer)) {
		return copy_heap_buffer(vm, buffer, remaining.i, result);
	}
	jb_memory_limit_check(remaining.i);
	ZVAL_STRINGL_FAST(result, address + position.i, remaining.i);
	return true;
}

static bool copy_elements(jb_mirror *type, jobjectArray array, jb_copying copying, zval *result)
{
	JNIEnv *env = type->vm->env;
	jsize length = (*env)->GetArrayLength(env, array);
	zval copy;

	if (!jb_check_nesting(copying.depth)) {
		return false;
	}
	jb_memory_limit_check(length * sizeof(zval));
	array_init_size(result, length);
	for (jsize i = 0; i < length; i++) {
		jb_memory_limit_poll();
		jobject element = (*env)->GetObjectArrayElement(env, array, i);
		bool copied = jb_copy_object(type->element, element, jb_copying_inside(copying), &copy);
		jb_vm_delete_local(type->vm, element);
		if (!copied) {
			return discard(result);
		}
		zend_hash_next_index_insert_new(Z_ARR_P(result), &copy);
	}
	return true;
}

static bool is_bulk(const jb_mirror *type)
{
	return !type->vm->hosted
		&& (type->element || jb_mirror_has(type, JB_TRAIT_COLLECTION) || jb_mirror_has(type, JB_TRAIT_MAP)
			|| jb_mirror_has(type, JB_TRAIT_RESULT_SET));
}

static bool is_plain(const jb_mirror *type, jb_copy_style style)
{
	return style != JB_COPY_DATA && jb_plain_covers(type);
}

static bool has_copy(const jb_mirror *type, jb_copy_style style)
{
	return type->element || is_bulk(type) || type->boxed != JB_TYPE_OBJECT || jb_mirror_has(type, JB_TRAIT_STRING)
		|| jb_mirror_has(type, JB_TRAIT_BYTE_BUFFER) || is_plain(type, style);
}

static bool copy_instance(jb_mirror *type, jobject object, jb_copying copying, zval *result)
{
	JNIEnv *env = type->vm->env;

	if (type->element && type->element->type != JB_TYPE_OBJECT) {
		return jb_array_read(type, object, 0, (*env)->GetArrayLength(env, object), result);
	}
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
	return jb_instance_to_php(type, object, result);
}

bool jb_copy_object(jb_static_type *type, jobject object, jb_copying copying, zval *result)
{
	ZVAL_NULL(result);
	if (!object) {
		return true;
	}
	jb_mirror *mirror = jb_static_type_class_of(type, object);
	return mirror && copy_instance(mirror, object, copying, result);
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
			&& copy_instance(wrapper->view->mirror, wrapper->reference, copying, result);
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
