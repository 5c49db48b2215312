#include "bridge/bulk.h"

#include "bridge/arrays.h"
#include "bridge/exceptions.h"
#include "bridge/fit.h"
#include "bridge/known.h"
#include "bridge/to_java.h"

/* A tag, and the longest payload of fixed size. */
#define VALUE_UNITS 5

typedef struct {
	jb_vm *vm;
	jchar *units; /* on the C heap, so that memory_limit counts only the script's own copy */
	size_t count;
	size_t capacity;
	HashTable objects;
} encoder;

static bool reserve(encoder *out, size_t count)
{
	if (EXPECTED(out->count + count <= out->capacity)) {
		return true;
	}
	if (out->count + count > INT32_MAX) {
		return jb_throw(JB_ERROR_VALUE, "The array is too large for Java: it may hold about %d characters", INT32_MAX);
	}
	out->capacity = MIN(2 * (out->count + count) + 256, INT32_MAX);
	out->units = safe_perealloc(out->units, out->capacity, sizeof(jchar), 0, true);
	return true;
}

static zend_always_inline void put(encoder *out, jb_bulk_tag tag, uint64_t payload, size_t payload_units)
{
	out->units[out->count] = tag;
	memcpy(out->units + out->count + 1, &payload, payload_units * sizeof(jchar));
	out->count += 1 + payload_units;
}

static void put_integer(encoder *out, zend_long number, bool wide)
{
	if (wide || !jb_fits_int(number)) {
		put(out, JB_BULK_LONG, number, 4);
	} else {
		put(out, JB_BULK_INT, number, 2);
	}
}

static bool put_string(encoder *out, const zend_string *text)
{
	jb_text_survey survey;

	if (!jb_check_text(text, &survey) || !reserve(out, VALUE_UNITS + ZSTR_LEN(text))) {
		return false;
	}
	size_t length = jb_text_decode(ZSTR_VAL(text), ZSTR_LEN(text), out->units + out->count + 3);
	put(out, JB_BULK_STRING, length, 2);
	out->count += length;
	return true;
}

static bool put_array(encoder *out, HashTable *array, bool wide, uint32_t depth);

static bool put_value(encoder *out, zval *value, bool wide, uint32_t depth)
{
	ZVAL_DEREF(value);
	if (!reserve(out, VALUE_UNITS)) {
		return false;
	}
	switch (Z_TYPE_P(value)) {
		case IS_NULL:
			put(out, JB_BULK_NULL, 0, 0);
			return true;
		case IS_FALSE:
		case IS_TRUE:
			put(out, Z_TYPE_P(value) == IS_TRUE ? JB_BULK_TRUE : JB_BULK_FALSE, 0, 0);
			return true;
		case IS_LONG:
			put_integer(out, Z_LVAL_P(value), wide);
			return true;
		case IS_DOUBLE:
			put(out, JB_BULK_DOUBLE, Z_LVAL_P(value), 4);
			return true;
		case IS_STRING:
			return put_string(out, Z_STR_P(value));
		case IS_ARRAY:
			return put_array(out, Z_ARR_P(value), jb_fit_list_is_wide(NULL, Z_ARR_P(value)), depth + 1);
		default:
			put(out, JB_BULK_OBJECT, 0, 0);
			Z_TRY_ADDREF_P(value);
			zend_hash_next_index_insert_new(&out->objects, value);
			return jb_fit_require(jb_known_object_type(out->vm), value, "An element");
	}
}

static bool has_wide_keys(HashTable *map)
{
	zend_ulong index;
	const zend_string *key;

	ZEND_HASH_FOREACH_KEY(map, index, key)
	{
		if (!key && !jb_fits_int((zend_long) index)) {
			return true;
		}
	}
	ZEND_HASH_FOREACH_END();
	return false;
}

static bool put_array(encoder *out, HashTable *array, bool wide, uint32_t depth)
{
	bool is_list = zend_array_is_list(array);
	bool wide_keys = !is_list && has_wide_keys(array);
	zend_ulong index;
	const zend_string *key;
	zval *value;

	if (!jb_check_nesting(depth) || !reserve(out, VALUE_UNITS)) {
		return false;
	}
	put(out, is_list ? JB_BULK_LIST : JB_BULK_MAP, zend_hash_num_elements(array), 2);
	ZEND_HASH_FOREACH_KEY_VAL(array, index, key, value) {
		if (key ? !put_string(out, key) : !reserve(out, VALUE_UNITS)) {
			return false;
		}
		if (!key && !is_list) {
			put_integer(out, (zend_long) index, wide_keys);
		}
		if (!put_value(out, value, wide && is_list, depth)) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	if (!reserve(out, 1)) {
		return false;
	}
	put(out, JB_BULK_END, 0, 0);
	return true;
}

static jobject transfer(encoder *out, const jb_mirror *type)
{
	jb_vm *vm = out->vm;
	jvalue arguments[] = {{.l = NULL}, {.l = NULL}, {.l = type->handle}};
	jvalue result = {.l = NULL};

	if (zend_hash_num_elements(&out->objects) > 0) {
		jb_mirror *array_type = jb_known_mirror(vm, JB_KNOWN_OBJECT_ARRAY);
		arguments[1].l = array_type ? jb_array_fill_new(array_type, &out->objects, false) : NULL;
		if (!arguments[1].l) {
			return NULL;
		}
	}
	arguments[0].l = (*vm->env)->NewCharArray(vm->env, (jsize) out->count);
	if (arguments[0].l) {
		(*vm->env)->SetCharArrayRegion(vm->env, arguments[0].l, 0, (jsize) out->count, out->units);
	}
	bool sent = arguments[0].l && jb_known_try(vm, JB_METHOD_BULK_READ, NULL, arguments, &result);
	jb_vm_delete_local(vm, arguments[0].l);
	jb_vm_delete_local(vm, arguments[1].l);
	return sent ? result.l : NULL;
}

jobject jb_bulk_to_java(const jb_mirror *type, HashTable *array, bool wide)
{
	encoder out = {.vm = type->vm};

	zend_hash_init(&out.objects, 0, NULL, ZVAL_PTR_DTOR, false);
	jobject built = put_array(&out, array, wide, 0) ? transfer(&out, type) : NULL;
	free(out.units);
	zend_hash_destroy(&out.objects);
	if (!built) {
		jb_raise(type->vm);
	}
	return built;
}
