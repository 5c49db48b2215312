#include "bridge/convert/arrays.h"

#include "bridge/convert/bulk.h"
#include "bridge/convert/refusals.h"
#include "bridge/convert/to_java.h"
#include "bridge/wrappers/to_php.h"
#include "support/memory_limit.h"

/* Primitives cross in batches of this many. */
#define BATCH 2048

/* From this length, one trip through the bulk reader beats an operation for each element. */
#define BULK_LENGTH 8

jb_handle *jb_array_create(jb_mirror *type, zend_long length)
{
	jb_vm *vm = type->vm;
	jb_handle *array;

	if (length < 0 || length > INT32_MAX) {
		jb_throw(JB_ERROR_VALUE, "The length of %s must be between 0 and %d, not " ZEND_LONG_FMT, type->display_name,
			INT32_MAX, length);
		return NULL;
	}
	const jb_mirror *element = type->element->type == JB_TYPE_OBJECT ? jb_static_type_mirror(type->element) : NULL;
	if (type->element->type == JB_TYPE_OBJECT && !element) {
		jb_raise(vm);
		return NULL;
	}
	return JB_ASK(vm, new_array, type->id, element ? element->id : 0, (jsize) length, &array) ? array : NULL;
}

jb_handle *jb_array_from_characters(jb_vm *vm, const jchar *units, size_t count)
{
	jb_mirror *type = jb_known_mirror(vm, JB_KNOWN_CHAR_ARRAY);
	jb_handle *array = type ? jb_array_create(type, (zend_long) count) : NULL;

	if (array && !JB_ASK(vm, write_region, JB_TYPE_CHAR, array, 0, (jsize) count, units)) {
		jb_handle_release(vm, array);
		return NULL;
	}
	return array;
}

/* The element has been found to fit. But converting may run PHP code, which may have changed what is behind a
 * reference. */
static bool convert_element(jb_static_type *type, zval *element, bool wide, jb_value *result)
{
	if (UNEXPECTED(Z_ISREF_P(element))) {
		element = Z_REFVAL_P(element);
		if (!jb_fit_require(type, element, "An element")) {
			return false;
		}
	}
	return jb_to_java(type, element, wide, result);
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
static zend_always_inline bool store_as(
	jb_type primitive, jb_mirror *type, jb_handle *array, jsize offset, HashTable *list)
{
	_Alignas(jlong) char packed[BATCH * sizeof(jlong)];
	jsize count = 0;
	zval *element;

	ZEND_HASH_FOREACH_VAL(list, element) {
		jvalue value = {.j = Z_LVAL_P(element)};
		if (UNEXPECTED(!is_payload_of(primitive, element))) {
			jb_value converted;
			if (!convert_element(type->element, element, false, &converted)) {
				return false;
			}
			value = converted.primitive;
		}
		pack(primitive, value, packed, count);
		if (UNEXPECTED(++count == BATCH)) {
			if (!JB_ASK(type->vm, write_region, primitive, array, offset, count, packed)) {
				return false;
			}
			offset += count;
			count = 0;
		}
	}
	ZEND_HASH_FOREACH_END();
	return JB_ASK(type->vm, write_region, primitive, array, offset, count, packed);
}

#define STORE_AS(NAME, ...) \
	case JB_TYPE_##NAME: \
		return store_as(JB_TYPE_##NAME, type, array, offset, list);

static bool store_primitives(jb_mirror *type, jb_handle *array, jsize offset, HashTable *list)
{
	switch (type->element->type) {
		JB_PRIMITIVES(STORE_AS)
		default:
			return false;
	}
}

bool jb_array_store(jb_mirror *type, jb_handle *array, jsize index, const jb_value *value)
{
	if (type->element->type != JB_TYPE_OBJECT) {
		return JB_ASK(type->vm, write_region, type->element->type, array, index, 1, &value->primitive);
	}
	bool stored = JB_ASK(type->vm, set_element, array, index, value);
	jb_values_release(type->vm, value, 1);
	return stored;
}

static bool store_list(jb_mirror *type, jb_handle *array, jsize offset, HashTable *list, bool wide)
{
	zval *element;

	if (type->element->type != JB_TYPE_OBJECT) {
		return store_primitives(type, array, offset, list);
	}
	ZEND_HASH_FOREACH_VAL(list, element) {
		jb_value value;
		if (!convert_element(type->element, element, wide, &value) || !jb_array_store(type, array, offset++, &value)) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

static jb_handle *fill_new(jb_mirror *type, HashTable *list, bool wide)
{
	jb_handle *array = jb_array_create(type, zend_hash_num_elements(list));

	if (array && !store_list(type, array, 0, list, wide)) {
		jb_handle_release(type->vm, array);
		return NULL;
	}
	return array;
}

jb_handle *jb_array_from_list(jb_mirror *type, HashTable *list, bool wide)
{
	jb_form form = type->element->form;

	if (type->vm->can.compiles && zend_hash_num_elements(list) >= BULK_LENGTH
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
	if (Z_TYPE_P(values) != IS_ARRAY || !jb_has_only_int_keys(Z_ARR_P(values))) {
		return jb_throw(JB_ERROR_TYPE, "%s takes %s%s, %s given", type->display_name, expected,
			jb_array_holds_bytes(type) ? ", or a string" : "",
			Z_TYPE_P(values) == IS_ARRAY ? "array with keys" : zend_zval_type_name(values));
	}
	*length = zend_hash_num_elements(Z_ARR_P(values));
	return jb_fit_require_elements(type->element, Z_ARR_P(values));
}

static bool store(jb_mirror *type, jb_handle *array, jsize offset, const zval *values)
{
	if (Z_TYPE_P(values) == IS_ARRAY) {
		return store_list(type, array, offset, Z_ARR_P(values), jb_list_is_wide(type->element, Z_ARR_P(values)));
	}
	return JB_ASK(type->vm, write_region, JB_TYPE_BYTE, array, offset, (jsize) Z_STRLEN_P(values), Z_STRVAL_P(values));
}

static jb_handle *create_from(jb_mirror *type, zval *source)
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
	jb_handle *array = jb_array_create(type, length);
	if (array && !store(type, array, 0, source)) {
		jb_handle_release(type->vm, array);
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
	jb_handle *array = create_from(type, values);
	if (array) {
		jb_wrap(&type->views[JB_VIEW_INSTANCE], array, result);
	}
}

#define UNPACK(NAME, Name, keyword, type, member, ...) \
	case JB_TYPE_##NAME: \
		for (jsize i = 0; i < count; i++) { \
			jb_primitive_to_php(JB_TYPE_##NAME, (jvalue){.member = ((const type *) packed)[i]}, &slots[i]); \
		} \
		break;

static bool read_batch(const jb_mirror *type, jb_handle *array, jsize offset, jsize count, zval *slots)
{
	_Alignas(jlong) char packed[BATCH * sizeof(jlong)];

	if (!JB_ASK(type->vm, read_region, type->element->type, array, offset, count, packed)) {
		return false;
	}
	switch (type->element->type) {
		JB_PRIMITIVES(UNPACK)
		default:
			break;
	}
	return true;
}

static zend_always_inline bool read_element(jb_mirror *type, jb_handle *array, jsize index, zval *result)
{
	jb_value value;

	return jb_array_element(type, array, index, JB_WANT_VALUE, &value) && jb_value_to_php(type->vm, &value, result);
}

static bool read_list(jb_mirror *type, jb_handle *array, jsize offset, jsize count, HashTable *list)
{
	zend_hash_real_init_packed(list);
	while (list->nNumUsed < (uint32_t) count) {
		jb_memory_limit_poll();
		jsize done = (jsize) list->nNumUsed;
		jsize step = type->element->type == JB_TYPE_OBJECT ? 1 : MIN(count - done, BATCH);
		bool read = type->element->type == JB_TYPE_OBJECT
			? read_element(type, array, offset + done, &list->arPacked[done])
			: read_batch(type, array, offset + done, step, &list->arPacked[done]);
		if (!read) {
			return false;
		}
		list->nNumUsed = list->nNumOfElements = done + step;
		list->nNextFreeElement = done + step;
	}
	return true;
}

bool jb_array_read(jb_mirror *type, jb_handle *array, jsize offset, jsize count, zval *result)
{
	bool read;

	jb_memory_limit_check(count * (jb_array_holds_bytes(type) ? 1 : sizeof(zval)));
	if (jb_array_holds_bytes(type)) {
		ZVAL_NEW_STR(result, zend_string_alloc(count, false));
		Z_STRVAL_P(result)[count] = '\0';
		read = JB_ASK(type->vm, read_region, JB_TYPE_BYTE, array, offset, count, Z_STRVAL_P(result));
	} else {
		array_init_size(result, count);
		read = read_list(type, array, offset, count, Z_ARR_P(result));
	}
	if (!read) {
		zval_ptr_dtor(result);
		ZVAL_NULL(result);
	}
	return read;
}

static zend_always_inline bool check_index(jb_wrapper *array, zend_long index)
{
	jsize length = jb_array_length(array);

	if (EXPECTED(index >= 0 && index < length)) {
		return true;
	}
	return !EG(exception)
		&& jb_throw(JB_ERROR_VALUE, "Index " ZEND_LONG_FMT " is outside this %s of length %d", index,
			array->view->mirror->display_name, length);
}

static bool check_range(jb_wrapper *array, zend_long offset, zend_long count)
{
	jsize length = jb_array_length(array);

	if (offset >= 0 && count >= 0 && count <= length - offset) {
		return true;
	}
	return !EG(exception)
		&& jb_throw(JB_ERROR_VALUE,
			"Offset " ZEND_LONG_FMT " and length " ZEND_LONG_FMT " are outside this %s of length %d", offset, count,
			array->view->mirror->display_name, length);
}

bool jb_array_get(jb_wrapper *array, zend_long index, zval *result)
{
	return check_index(array, index) && read_element(array->view->mirror, array->handle, (jsize) index, result);
}

bool jb_array_set(jb_wrapper *array, zend_long index, zval *value)
{
	jb_mirror *type = array->view->mirror;
	jb_value element;

	return check_index(array, index) && jb_to_java_checked(type->element, value, "An element", &element)
		&& jb_array_store(type, array->handle, (jsize) index, &element);
}

bool jb_array_slice(jb_wrapper *array, zend_long offset, zend_long count, zval *result)
{
	return check_range(array, offset, count)
		&& jb_array_read(array->view->mirror, array->handle, (jsize) offset, (jsize) count, result);
}

bool jb_array_write(jb_wrapper *array, zend_long offset, zval *values)
{
	jb_mirror *type = array->view->mirror;
	zend_long count = 0;

	return measure(type, values, "a list", &count) && check_range(array, offset, count)
		&& store(type, array->handle, (jsize) offset, values);
}
