#include "bridge/classes/known.h"
#include "bridge/convert/arrays.h"
#include "bridge/convert/bulk.h"
#include "bridge/convert/casts.h"
#include "bridge/convert/typed_values.h"

/* A tag, and the longest payload of fixed size. */
#define VALUE_UNITS 5

/* One of an array's keys or values. */
typedef struct {
	jb_generic *declared;
	jb_place place;
	bool wide;
} slot;

/* What travels beside the stream. */
typedef struct {
	zval value;
	slot origin;
} object;

typedef struct {
	jb_vm *vm;
	jb_static_type *object_type; /* of what has no declared type: Object, or the element type of an array */
	jchar *units; /* on the C heap, so that memory_limit counts only the script's own copy */
	size_t count;
	size_t capacity;
	object *objects;
	uint32_t object_count;
	uint32_t object_capacity;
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

static zend_always_inline void put(encoder *out, jchar tag, uint64_t payload, size_t payload_units)
{
	out->units[out->count] = tag;
	memcpy(out->units + out->count + 1, &payload, payload_units * sizeof(jchar));
	out->count += 1 + payload_units;
}

static void put_integer(encoder *out, zend_long number, bool wide)
{
	if (wide || !jb_is_int_sized(number)) {
		put(out, JB_BULK_LONG, number, 4);
	} else {
		put(out, JB_BULK_INT, number, 2);
	}
}

static bool put_string(encoder *out, const zend_string *text)
{
	jb_text_survey survey;

	if (!jb_check_text(text, &survey, &out->vm->connection.failure.error)) {
		return jb_raise(out->vm);
	}
	if (!reserve(out, VALUE_UNITS + ZSTR_LEN(text))) {
		return false;
	}
	size_t length = jb_text_decode(ZSTR_VAL(text), ZSTR_LEN(text), out->units + out->count + 3);
	put(out, JB_BULK_STRING, length, 2);
	out->count += length;
	return true;
}

/* What a TypedValue holds is converted apart, and so from a depth of 0 again, even if it leads back to here. */
static bool check_depth(const zval *value, uint32_t depth)
{
	const zval *element;

	ZVAL_DEREF(value);
	const jb_cast *cast = jb_cast_in(value);
	if (cast) {
		value = &cast->value;
	}
	if (!jb_has_entries(value)) {
		return true;
	}
	if (!jb_check_nesting(depth)) {
		return false;
	}
	ZEND_HASH_FOREACH_VAL(HASH_OF((zval *) value), element) {
		if (!check_depth(element, depth + 1)) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

static bool put_beside(encoder *out, zval *value, const slot *origin)
{
	if (jb_cast_in(value) && !check_depth(value, 0)) {
		return false;
	}
	if (out->object_count == out->object_capacity) {
		out->object_capacity = 2 * out->object_capacity + 8;
		out->objects = safe_erealloc(out->objects, out->object_capacity, sizeof(object), 0);
	}
	ZVAL_COPY(&out->objects[out->object_count].value, value);
	out->objects[out->object_count++].origin = *origin;
	put(out, JB_BULK_OBJECT, 0, 0);
	return true;
}

static bool put_array(encoder *out, HashTable *array, jb_generic *declared, bool as_list, bool wide, uint32_t depth);

static bool put_nested(encoder *out, HashTable *array, jb_generic *declared, bool as_list, uint32_t depth)
{
	return put_array(out, array, declared, as_list, as_list && jb_list_is_wide(NULL, array), depth + 1);
}

static bool put_std_class(encoder *out, const zval *object, jb_generic *declared, uint32_t depth)
{
	HashTable *entries = jb_std_class_entries(object);
	bool written = put_nested(out, entries, declared, false, depth);

	zend_array_release(entries);
	return written;
}

static zend_always_inline bool put_literal(encoder *out, zval *value, const slot *origin, bool wide, uint32_t depth)
{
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
			return put_nested(out, Z_ARR_P(value), NULL, zend_array_is_list(Z_ARR_P(value)), depth);
		default:
			return jb_is_std_class(value) ? put_std_class(out, value, NULL, depth) : put_beside(out, value, origin);
	}
}

static bool put_box(encoder *out, jb_type primitive, zval *value)
{
	jb_value payload;

	if (!jb_to_java(&(jb_static_type){.type = primitive}, value, false, &payload)) {
		return false;
	}
	if (primitive == JB_TYPE_LONG || primitive == JB_TYPE_DOUBLE) {
		put(out, primitive == JB_TYPE_LONG ? JB_BULK_LONG : JB_BULK_DOUBLE, payload.primitive.j, 4);
	} else {
		put(out, JB_BULK_SMALL_BOX + primitive, payload.primitive.j, 2);
	}
	return true;
}

/* The stream holds only an ArrayList or a LinkedHashMap. */
static bool put_declared_array(encoder *out, zval *value, const slot *origin, uint32_t depth)
{
	jb_fit fit;
	jb_generic *declared = origin->declared;
	const jb_mirror *class =
		jb_generic_is_array(declared) ? NULL : jb_collection_for(&declared->type, Z_ARR_P(value), &fit);
	bool is_list = class && class == jb_known_mirror(out->vm, JB_KNOWN_ARRAY_LIST);

	if (is_list || (class && class == jb_known_mirror(out->vm, JB_KNOWN_LINKED_HASH_MAP))) {
		return put_nested(out, Z_ARR_P(value), declared, is_list, depth);
	}
	return !EG(exception) && put_beside(out, value, origin);
}

static bool put_declared_std_class(encoder *out, zval *object, const slot *origin, uint32_t depth)
{
	jb_fit fit;
	const jb_mirror *class = jb_map_for(&origin->declared->type, &fit);

	if (class && class == jb_known_mirror(out->vm, JB_KNOWN_LINKED_HASH_MAP)) {
		return put_std_class(out, object, origin->declared, depth);
	}
	return !EG(exception) && put_beside(out, object, origin);
}

static zend_never_inline bool put_declared(encoder *out, zval *value, const slot *origin, uint32_t depth)
{
	jb_generic *declared = origin->declared;
	bool fits;

	if (Z_TYPE_P(value) == IS_ARRAY) {
		return put_declared_array(out, value, origin, depth);
	}
	if (jb_is_std_class(value)) {
		return put_declared_std_class(out, value, origin, depth);
	}
	if (Z_TYPE_P(value) > IS_ARRAY || declared->type.form == JB_FORM_BYTES) {
		return put_beside(out, value, origin);
	}
	if (!jb_typed_check(declared, value, &origin->place, &fits)) {
		return false;
	}
	if (fits && declared->boxed != JB_TYPE_OBJECT && Z_TYPE_P(value) != IS_NULL) {
		return put_box(out, declared->boxed, value);
	}
	const jb_mirror *mirror = declared->type.mirror;
	if (fits && mirror && jb_mirror_adapts_scalars(mirror)) {
		return put_beside(out, value, origin);
	}
	return put_literal(out, value, origin, origin->wide || (declared->flags & JB_GENERIC_WIDE), depth);
}

static zend_always_inline bool put_value(encoder *out, zval *value, const slot *origin, uint32_t depth)
{
	ZVAL_DEREF(value);
	if (!reserve(out, VALUE_UNITS)) {
		return false;
	}
	if (!origin->declared || (Z_TYPE_P(value) == IS_STRING && origin->declared->type.form == JB_FORM_STRING)) {
		return put_literal(out, value, origin, origin->wide, depth);
	}
	return put_declared(out, value, origin, depth);
}

static zend_never_inline bool put_declared_key(encoder *out, zend_string *name, zend_ulong index, const slot *origin)
{
	zval key;

	if (name) {
		ZVAL_STR_COPY(&key, name);
	} else if (jb_typed_key_is_text(origin->declared)) {
		ZVAL_STR(&key, zend_long_to_str((zend_long) index));
	} else {
		ZVAL_LONG(&key, (zend_long) index);
	}
	bool written = put_value(out, &key, origin, 0);
	zval_ptr_dtor_str(&key);
	return written;
}

static zend_always_inline bool put_key(encoder *out, zend_string *name, zend_ulong index, const slot *origin)
{
	if (origin->declared && (!name || origin->declared->type.form != JB_FORM_STRING)) {
		return put_declared_key(out, name, index, origin);
	}
	if (name) {
		return put_string(out, name);
	}
	if (!reserve(out, VALUE_UNITS)) {
		return false;
	}
	put_integer(out, (zend_long) index, origin->wide);
	return true;
}

/* Object says nothing about a value. */
static jb_generic *if_telling(const encoder *out, jb_generic *declared)
{
	return jb_generic_refining(declared, jb_known_object_type(out->vm));
}

static bool put_array(encoder *out, HashTable *array, jb_generic *declared, bool as_list, bool wide, uint32_t depth)
{
	slot keys = {.place = {"A key", NULL, NULL}, .wide = !as_list && jb_keys_are_wide(array)};
	slot values = {.place = {"An element", NULL, NULL}, .wide = wide};
	zend_ulong index;
	zend_string *key;
	zval *value;

	if (declared) {
		const jb_contents *contents = jb_generic_contents(declared);
		keys.declared = if_telling(out, contents->key);
		keys.place = (jb_place){"A key of ", NULL, declared};
		values.declared = if_telling(out, contents->element);
		values.place = (jb_place){as_list ? "An element of " : "A value of ", NULL, declared};
	}
	if (EG(exception) || !jb_check_nesting(depth) || !reserve(out, VALUE_UNITS)) {
		return false;
	}
	put(out, as_list ? JB_BULK_LIST : JB_BULK_MAP, zend_hash_num_elements(array), 2);
	ZEND_HASH_FOREACH_KEY_VAL(array, index, key, value) {
		if ((!as_list && !put_key(out, key, index, &keys)) || !put_value(out, value, &values, depth)) {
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

static jb_handle *convert_objects(const encoder *out)
{
	jb_mirror *type = jb_known_mirror(out->vm, JB_KNOWN_OBJECT_ARRAY);
	jb_handle *array = type ? jb_array_create(type, out->object_count) : NULL;

	for (uint32_t i = 0; array && i < out->object_count; i++) {
		object *each = &out->objects[i];
		jb_value value;
		if (!jb_typed_to_java(each->origin.declared, out->object_type, &each->value, false, &each->origin.place, &value)
			|| !jb_array_store(type, array, (jsize) i, &value)) {
			jb_handle_release(out->vm, array);
			return NULL;
		}
	}
	return array;
}

static ZEND_COLD void raise_failure(jb_vm *vm)
{
	const jb_thrown *thrown = vm->connection.failure.thrown;
	zend_string *key = thrown && thrown->message ? zend_string_copy(thrown->message) : ZSTR_EMPTY_ALLOC();

	if (jb_known_forgive(vm, JB_KNOWN_SAME_KEY)) {
		jb_throw(JB_ERROR_VALUE, "Two of the array's keys are one key in Java: %s", ZSTR_VAL(key));
	}
	zend_string_release(key);
}

static jb_handle *build(jb_vm *vm, const jb_value *arguments)
{
	jb_value built;

	if (!jb_known_try(vm, JB_METHOD_BULK_READ, NULL, arguments, JB_WANT_HANDLE, &built)) {
		raise_failure(vm);
		return NULL;
	}
	return built.object;
}

static jb_handle *transfer(encoder *out, jb_mirror *type)
{
	jb_value arguments[] = {JB_NULL_VALUE, JB_NULL_VALUE, JB_NULL_VALUE};
	jb_handle *built = NULL;
	zval class;

	if ((out->object_count == 0 || jb_made(convert_objects(out), &arguments[1]))
		&& jb_made(jb_array_from_characters(out->vm, out->units, out->count), &arguments[0])
		&& jb_wrap_class(type, &class)) {
		arguments[2] = jb_wrapper_value(jb_wrapper_in(&class));
		built = build(out->vm, arguments);
		zval_ptr_dtor(&class);
	}
	jb_values_release(out->vm, arguments, 2);
	return built;
}

static void free_encoder(encoder *out)
{
	free(out->units);
	for (uint32_t i = 0; i < out->object_count; i++) {
		zval_ptr_dtor(&out->objects[i].value);
	}
	if (out->objects) {
		efree(out->objects);
	}
}

jb_handle *jb_bulk_to_java(jb_mirror *type, jb_generic *declared, HashTable *array, bool wide)
{
	encoder out = {.vm = type->vm, .object_type = type->element ? type->element : jb_known_object_type(type->vm)};
	bool as_list = !jb_mirror_has(type, JB_TRAIT_MAP);

	/* A list that becomes a map is a list still, whose ints share one type. */
	bool written = put_array(&out, array, declared, as_list, wide && (as_list || zend_array_is_list(array)), 0);
	jb_handle *built = written ? transfer(&out, type) : NULL;
	free_encoder(&out);
	return built;
}
