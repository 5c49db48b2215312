#include "bridge/convert/arrays.h"

#include "bridge/convert/bulk.h"
#include "bridge/convert/exceptions.h"
#include "bridge/convert/fit.h"
#include "bridge/convert/to_java.h"
#include "bridge/wrappers/to_php.h"
#include "bridge/convert/variables.h"
#include "support/memory_limit.h"

/* Primitives cross in batches of this many. */
#define BATCH 512

/* From this length, one trip through the bulk reader beats a JNI call for each element. */
#define BULK_LENGTH 8

static bool succeeded(jb_vm *vm)
{
	return !(*vm->env)->ExceptionCheck(vm->env) || jb_raise(vm);
}

jarray jb_array_create(jb_mirror *type, zend_long length)
{
	jb_vm *vm = type->vm;
	jarray array;

	if (length < 0 || length > INT32_MAX) {
		jb_throw(JB_ERROR_VALUE, "The length of %s must be between 0 and %d, not " ZEND_LONG_FMT, type->display_name,
			INT32_MAX, length);
		return NULL;
	}
	if (type->element->type == JB_TYPE_OBJECT) {
		const jb_mirror *element = jb_static_type_mirror(type->element);
		array = element ? (*vm->env)->NewObjectArray(vm->env, (jsize) length, element->handle, NULL) : NULL;
	} else {
		array = jb_region_new_array(vm->env, type->element->type, (jsize) length);
	}
	if (!array) {
		jb_raise(vm);
	}
	return array;
}

#define PACK(NAME, Name, keyword, type, member, ...) \
	case JB_TYPE_##NAME: \
		((type *) packed)[index] = value.member; \
		break;

static zend_always_inline void pack(jb_type primitive, jvalue value, char *packed, jsize index)
{
	switch (primitive) {
		JB_PRIMITIVES(PACK)
		default:
			break;
	}
}

/* For a value that is known to fit the type. */
static zend_always_inline bool is_payload_of(jb_type primitive, const zval *value)
{
	if (primitive <= JB_TYPE_LONG) {
		return Z_TYPE_P(value) == IS_LONG;
	}
	return primitive == JB_TYPE_DOUBLE && Z_TYPE_P(value) == IS_DOUBLE;
}

/* Inlined for each primitive type, so that the loop tests none. */
static zend_always_inline bool store_as(jb_type primitive, jb_mirror *type, jarray array, jsize offset, HashTable *list)
{
	_Alignas(jlong) char packed[BATCH * sizeof(jlong)];
	jsize count = 0;
	zval *element;

	ZEND_HASH_FOREACH_VAL(list, element) {
		jvalue value = {.j = Z_LVAL_P(element)};
		if (UNEXPECTED(!is_payload_of(primitive, element))) {
			jvalue converted;
			ZVAL_DEREF(element);
			if (jb_to_java(type->element, element, false, &converted) == JB_HOLD_FAILED) {
				return false;
			}
			value = converted;
		}
		pack(primitive, value, packed, count);
		if (UNEXPECTED(++count == BATCH)) {
			jb_region_set(type->vm->env, primitive, array, offset, count, packed);
			offset += count;
			count = 0;
		}
	}
	ZEND_HASH_FOREACH_END();
	jb_region_set(type->vm->env, primitive, array, offset, count, packed);
	return succeeded(type->vm);
}

#define STORE_AS(NAME, ...) \
	case JB_TYPE_##NAME: \
		return store_as(JB_TYPE_##NAME, type, array, offset, list);

static bool store_primitives(jb_mirror *type, jarray array, jsize offset, HashTable *list)
{
	switch (type->element->type) {
		JB_PRIMITIVES(STORE_AS)
		default:
			return false;
	}
}

bool jb_array_store(jb_mirror *type, jarray array, jsize index, jb_hold hold, jvalue value)
{
	jb_vm *vm = type->vm;

	if (hold == JB_HOLD_FAILED) {
		return false;
	}
	(*vm->env)->SetObjectArrayElement(vm->env, array, index, value.l);
	jb_hold_release(vm, hold, value);
	return succeeded(vm);
}

static bool store_list(jb_mirror *type, jarray array, jsize offset, HashTable *list, bool wide)
{
	zval *element;

	if (type->element->type != JB_TYPE_OBJECT) {
		return store_primitives(type, array, offset, list);
	}
	ZEND_HASH_FOREACH_VAL(list, element) {
		jvalue value;
		ZVAL_DEREF(element);
		jb_hold hold = jb_to_java(type->element, element, wide, &value);
		if (!jb_array_store(type, array, offset++, hold, value)) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

static jarray fill_new(jb_mirror *type, HashTable *list, bool wide)
{
	jarray array = jb_array_create(type, zend_hash_num_elements(list));

	if (array && !store_list(type, array, 0, list, wide)) {
		jb_vm_delete_local(type->vm, array);
		return NULL;
	}
	return array;
}

jarray jb_array_from_list(jb_mirror *type, HashTable *list, bool wide)
{
	jb_form form = type->element->form;

	if (!type->vm->hosted && zend_hash_num_elements(list) >= BULK_LENGTH
		&& (form == JB_FORM_OBJECT || form == JB_FORM_STRING)) {
		return jb_bulk_to_java(type, NULL, list, wide);
	}
	return fill_new(type, list, wide);
}

/* Checks a string for byte[], or a list, and gives its length. */
static bool measure(jb_mirror *type, zval *values, const char *expected, zend_long *length)
{
	if (Z_TYPE_P(values) == IS_STRING && jb_array_holds_bytes(type)) {
		*length = (zend_long) Z_STRLEN_P(values);
		return true;
	}
	if (Z_TYPE_P(values) != IS_ARRAY || !zend_array_is_list(Z_ARR_P(values))) {
		return jb_throw(JB_ERROR_TYPE, "%s takes %s%s, %s given", type->display_name, expected,
			jb_array_holds_bytes(type) ? ", or a string" : "",
			Z_TYPE_P(values) == IS_ARRAY ? "array with keys" : zend_zval_type_name(values));
	}
	*length = zend_hash_num_elements(Z_ARR_P(values));
	return jb_fit_require_elements(type->element, Z_ARR_P(values));
}

static bool store(jb_mirror *type, jarray array, jsize offset, const zval *values)
{
	if (Z_TYPE_P(values) == IS_ARRAY) {
		return store_list(type, array, offset, Z_ARR_P(values), jb_list_is_wide(type->element, Z_ARR_P(values)));
	}
	jb_region_set(type->vm->env, JB_TYPE_BYTE, array, offset, (jsize) Z_STRLEN_P(values), Z_STRVAL_P(values));
	return succeeded(type->vm);
}

static jarray create_from(jb_mirror *type, zval *source)
{
	zend_long length = 0;

	if (Z_TYPE_P(source) == IS_LONG) {
		return jb_array_create(type, Z_LVAL_P(source));
	}
	if (!measure(type, source, "a length or a list", &length)) {
		return NULL;
	}
	if (Z_TYPE_P(source) == IS_ARRAY) {
		return jb_array_from_list(type, Z_ARR_P(source), jb_list_is_wide(type->element, Z_ARR_P(source)));
	}
	jarray array = jb_array_create(type, length);
	if (array && !store(type, array, 0, source)) {
		jb_vm_delete_local(type->vm, array);
		return NULL;
	}
	return array;
}

void jb_array_construct(jb_mirror *type, zval *values, uint32_t count, zval *result)
{
	if (count != 1) {
		jb_throw(JB_ERROR_ARGUMENT_COUNT, "%s.new() takes one argument, a length or the elements; %u given",
			type->display_name, count);
		return;
	}
	jarray array = create_from(type, values);
	if (array) {
		jb_wrap_local(type, array, result);
	}
}

jsize jb_array_length(jb_wrapper *array)
{
	JNIEnv *env = array->view->vm->env;

	if (array->length < 0) {
		array->length = (*env)->GetArrayLength(env, array->reference);
	}
	return array->length;
}

#define UNPACK(NAME, Name, keyword, type, member, ...) \
	case JB_TYPE_##NAME: \
		for (jsize i = 0; i < count; i++) { \
			jb_primitive_to_php(JB_TYPE_##NAME, (jvalue){.member = ((const type *) packed)[i]}, &slots[i]); \
		} \
		break;

static void read_batch(const jb_mirror *type, jarray array, jsize offset, jsize count, zval *slots)
{
	_Alignas(jlong) char packed[BATCH * sizeof(jlong)];

	jb_region_get(type->vm->env, type->element->type, array, offset, count, packed);
	switch (type->element->type) {
		JB_PRIMITIVES(UNPACK)
		default:
			break;
	}
}

static bool read_element(jb_mirror *type, jarray array, jsize index, zval *result)
{
	JNIEnv *env = type->vm->env;
	jvalue value = {.j = 0};

	if (type->element->type == JB_TYPE_OBJECT) {
		value.l = (*env)->GetObjectArrayElement(env, array, index);
	} else {
		jb_region_get(env, type->element->type, array, index, 1, &value);
	}
	return jb_result_to_php(type->element, value, result);
}

static bool read_list(jb_mirror *type, jarray array, jsize offset, jsize count, HashTable *list)
{
	zend_hash_real_init_packed(list);
	while (list->nNumUsed < (uint32_t) count) {
		jb_memory_limit_poll();
		jsize done = (jsize) list->nNumUsed;
		jsize step = type->element->type == JB_TYPE_OBJECT ? 1 : MIN(count - done, BATCH);
		if (type->element->type != JB_TYPE_OBJECT) {
			read_batch(type, array, offset + done, step, &list->arPacked[done]);
		} else if (!read_element(type, array, offset + done, &list->arPacked[done])) {
			return false;
		}
		list->nNumUsed = list->nNumOfElements = done + step;
		list->nNextFreeElement = done + step;
	}
	return true;
}

bool jb_array_read(jb_mirror *type, jarray array, jsize offset, jsize count, zval *result)
{
	jb_memory_limit_check(count * (jb_array_holds_bytes(type) ? 1 : sizeof(zval)));
	if (jb_array_holds_bytes(type)) {
		ZVAL_NEW_STR(result, zend_string_alloc(count, false));
		jb_region_get(type->vm->env, JB_TYPE_BYTE, array, offset, count, Z_STRVAL_P(result));
		Z_STRVAL_P(result)[count] = '\0';
		return true;
	}
	array_init_size(result, count);
	if (!read_list(type, array, offset, count, Z_ARR_P(result))) {
		zval_ptr_dtor(result);
		ZVAL_NULL(result);
		return false;
	}
	return true;
}

static bool check_index(jb_wrapper *array, zend_long index)
{
	return (index >= 0 && index < jb_array_length(array))
		|| jb_throw(JB_ERROR_VALUE, "Index " ZEND_LONG_FMT " is outside this %s of length %d", index,
			array->view->mirror->display_name, jb_array_length(array));
}

static bool check_range(jb_wrapper *array, zend_long offset, zend_long count)
{
	return (offset >= 0 && count >= 0 && count <= jb_array_length(array) - offset)
		|| jb_throw(JB_ERROR_VALUE,
			"Offset " ZEND_LONG_FMT " and length " ZEND_LONG_FMT " are outside this %s of length %d", offset, count,
			array->view->mirror->display_name, jb_array_length(array));
}

bool jb_array_get(jb_wrapper *array, zend_long index, zval *result)
{
	return check_index(array, index) && read_element(array->view->mirror, array->reference, (jsize) index, result);
}

bool jb_array_set(jb_wrapper *array, zend_long index, zval *value)
{
	jb_mirror *type = array->view->mirror;
	jvalue element;

	if (!check_index(array, index)) {
		return false;
	}
	jb_hold hold = jb_to_java_checked(type->element, value, "An element", &element);
	if (hold == JB_HOLD_FAILED || type->element->type == JB_TYPE_OBJECT) {
		return jb_array_store(type, array->reference, (jsize) index, hold, element);
	}
	jb_region_set(type->vm->env, type->element->type, array->reference, (jsize) index, 1, &element);
	return true;
}

bool jb_array_slice(jb_wrapper *array, zend_long offset, zend_long count, zval *result)
{
	return check_range(array, offset, count)
		&& jb_array_read(array->view->mirror, array->reference, (jsize) offset, (jsize) count, result);
}

bool jb_array_write(jb_wrapper *array, zend_long offset, zval *values)
{
	jb_mirror *type = array->view->mirror;
	zend_long count = 0;

	return measure(type, values, "a list", &count) && check_range(array, offset, count)
		&& store(type, array->reference, (jsize) offset, values);
}
