#include "host/env/arrays.h"

#include "host/env/exceptions.h"
#include "host/env/references.h"

static ZEND_COLD void no_room(jb_env *env, const jb_class *class, jlong length)
{
	jb_env_throw(
		env, "java/lang/OutOfMemoryError", "cannot allocate a %s of length %lld", class->java_name, (long long) length);
}

jb_object *jb_array_new(jb_env *env, jb_class *class, jlong length)
{
	bool holds_objects = class->shape.layout == JB_LAYOUT_OBJECT_ARRAY;
	size_t header_size = holds_objects ? sizeof(jb_object_array) : sizeof(jb_array);
	size_t element_size = holds_objects ? sizeof(jb_object *) : jb_types[class->primitive].size;
	jb_object *object = NULL;

	if (length < 0) {
		jb_env_throw(env, "java/lang/NegativeArraySizeException", "%lld", (long long) length);
		return NULL;
	}
	if (length <= INT32_MAX) {
		object = jb_heap_allocate_zeroed(class, header_size + (size_t) length * element_size, (uint32_t) length);
	}
	if (!object) {
		no_room(env, class, length);
	} else if (!holds_objects) {
		((jb_array *) object)->elements = ((jb_array *) object)->storage;
	}
	return object;
}

zend_never_inline jb_object *jb_array_from_bytes(jb_env *env, const char *bytes, size_t length)
{
	jb_class *class = jb_core.arrays[JB_TYPE_BYTE];
	jb_array *array = NULL;

	if (length <= INT32_MAX) {
		array = (jb_array *) jb_heap_allocate(class, sizeof(*array) + length, length);
	}
	if (!array) {
		no_room(env, class, (jlong) length);
		return NULL;
	}
	array->elements = memcpy(array->storage, bytes, length);
	array->lent = NULL;
	return &array->object;
}

static bool replace_borrowed(jb_array *array, bool readable)
{
	size_t length = array->object.length;
	char *copy = jb_block_allocate(length, !readable);

	if (!copy) {
		return false;
	}
	array->elements = readable ? memcpy(copy, array->lent, length) : copy;
	array->object.spares = NULL;
	return true;
}

char *jb_array_copy_borrowed(jb_env *env, jb_array *array)
{
	if (!replace_borrowed(array, true)) {
		no_room(env, array->object.class, array->object.length);
		return NULL;
	}
	return array->elements;
}

size_t jb_array_size(const jb_array *array)
{
	return (size_t) array->object.length * jb_types[array->object.class->primitive].size;
}

jbyteArray jb_lend_bytes(jb_env *env, const char *bytes, size_t length)
{
	bool borrows = length > JB_LONGEST_COPIED_BYTES && length <= INT32_MAX;
	jb_array *array = (jb_array *) jb_array_from_bytes(env, bytes, borrows ? 0 : length);

	if (!array) {
		return NULL;
	}
	array->lent = bytes;
	if (borrows) {
		array->elements = (char *) bytes;
		array->object.length = length;
	}
	return jb_local_adopt(env, &array->object);
}

static void end_loan(jb_array *array, bool readable)
{
	if (array->elements == array->lent && !replace_borrowed(array, readable)) {
		array->elements = array->storage;
		array->object.length = 0;
	}
	array->lent = NULL;
}

void jb_reclaim_bytes(jb_env *env, jbyteArray reference)
{
	const jb_entry *entry = jb_strong_entry(env, reference);

	if (entry && entry->object->references > 1) {
		end_loan((jb_array *) entry->object, true);
	}
	jb_delete_local(env, reference);
}

void jb_arrays_end_loans(jb_env *env, bool readable)
{
	for (uint32_t i = 0; i < env->top; i++) {
		const jb_entry *entry = &env->locals[i];
		if (jb_handle_kind_of((void *) entry->handle) == JB_HANDLE_LOCAL
			&& entry->object->class == jb_core.arrays[JB_TYPE_BYTE]) {
			end_loan((jb_array *) entry->object, readable);
		}
	}
}

bool jb_array_check_range(jb_env *env, const jb_object *array, jint start, jint length)
{
	static const char exception[] = "java/lang/ArrayIndexOutOfBoundsException";

	if (length < 0) {
		return jb_env_throw(env, exception, "Length %d is negative", (int) length);
	}
	if (start < 0 || (jlong) start + length > array->length) {
		return jb_env_throw(env, exception, "Array region %d..%lld out of bounds for length %u", (int) start,
			(long long) start + length, array->length);
	}
	return true;
}

jsize jb_get_array_length(jb_env *env, jarray reference)
{
	const jb_object *object = jb_require(env, reference, "the array");

	if (object && !object->class->component) {
		jb_wrong_object(env, object, "the array", "an array");
		return 0;
	}
	return object ? (jsize) object->length : 0;
}

jarray jb_new_primitive_array(jb_env *env, jb_type type, jsize length)
{
	return jb_local_adopt(env, jb_array_new(env, jb_core.arrays[type], length));
}

static bool check_store(jb_env *env, jb_class *component, const jb_object *value, jsize index)
{
	if (!value || value->class == component || jb_class_may_be_subtype(value->class, component)) {
		return true;
	}
	return jb_env_throw(env, "java/lang/ArrayStoreException", "type mismatch: can not store %s to %s[%d]",
		value->class->java_name, component->java_name, (int) index);
}

jobjectArray jb_new_object_array(jb_env *env, jsize length, jclass component, jobject initial)
{
	jb_class *class = jb_require_class(env, component);
	jb_object *value;

	if (!class || !jb_resolve(env, initial, "the initial element", &value)) {
		return NULL;
	}
	if (jb_class_is_primitive(class) || strspn(class->name, "[") >= JB_MAX_DIMENSIONS) {
		jb_misuse(env, "there is no array of objects of the class %s", class->java_name);
		return NULL;
	}
	jb_object *array = check_store(env, class, value, 0) ? jb_array_new(env, jb_class_array_of(class), length) : NULL;
	for (jsize i = 0; array && value && i < length; i++) {
		((jb_object_array *) array)->elements[i] = jb_retain(value);
	}
	return jb_local_adopt(env, array);
}

static jb_object_array *require_element(jb_env *env, jobjectArray reference, jsize index)
{
	jb_object *object = jb_require(env, reference, "the array");

	if (!object) {
		return NULL;
	}
	if (object->class->shape.layout != JB_LAYOUT_OBJECT_ARRAY) {
		jb_wrong_object(env, object, "the array", "an array of objects");
		return NULL;
	}
	if ((uint32_t) index >= object->length) {
		jb_env_throw(env, "java/lang/ArrayIndexOutOfBoundsException", "Index %d out of bounds for length %u",
			(int) index, object->length);
		return NULL;
	}
	return (jb_object_array *) object;
}

jobject jb_get_array_element(jb_env *env, jobjectArray reference, jsize index)
{
	jb_object_array *array = require_element(env, reference, index);
	return array ? jb_local_new(env, array->elements[index]) : NULL;
}

void jb_set_array_element(jb_env *env, jobjectArray reference, jsize index, jobject value)
{
	jb_object_array *array = require_element(env, reference, index);
	jb_object *object;

	if (array && jb_resolve(env, value, "the value", &object)
		&& check_store(env, array->container.object.class->component, object, index)) {
		jb_store(&array->elements[index], jb_retain(object));
	}
}

static jb_array *require_primitive_array(jb_env *env, jb_type type, jarray reference)
{
	jb_object *object = jb_require(env, reference, "the array");

	if (UNEXPECTED(!object)) {
		return NULL;
	}
	bool takes_any = type == JB_TYPE_ANY_PRIMITIVE;
	if (takes_any ? object->class->shape.layout != JB_LAYOUT_PRIMITIVE_ARRAY : object->class != jb_core.arrays[type]) {
		jb_wrong_object(env, object, "the array", takes_any ? "a primitive array" : jb_core.arrays[type]->java_name);
		return NULL;
	}
	return (jb_array *) object;
}

void *jb_get_elements(jb_env *env, jb_type type, jarray reference, jboolean *is_copy)
{
	jb_array *array = require_primitive_array(env, type, reference);
	char *elements = array ? jb_array_own_elements(env, array) : NULL;

	if (elements) {
		jb_pin(&array->object);
		if (is_copy) {
			*is_copy = JNI_FALSE;
		}
	}
	return elements;
}

void jb_release_elements(jb_env *env, jb_type type, jarray reference, const void *elements, jint mode)
{
	jb_array *array = elements ? require_primitive_array(env, type, reference) : NULL;

	/* HotSpot ends a critical section whatever the mode and the pointer. */
	if (array && (type == JB_TYPE_ANY_PRIMITIVE || (mode != JNI_COMMIT && elements == array->elements))) {
		jb_unpin(&array->object);
	}
}

/* NULL also if there is nothing to copy. */
static jb_array *require_region(
	jb_env *env, jb_type type, jarray reference, jsize start, jsize length, const void *buffer)
{
	jb_array *array = require_primitive_array(env, type, reference);

	if (!array || !jb_array_check_range(env, &array->object, start, length) || length == 0) {
		return NULL;
	}
	if (!buffer) {
		jb_misuse(env, "the buffer is null");
		return NULL;
	}
	return array;
}

void jb_get_region(jb_env *env, jb_type type, jarray reference, jsize start, jsize length, void *buffer)
{
	const jb_array *array = require_region(env, type, reference, start, length, buffer);
	size_t size = jb_types[type].size;

	if (array) {
		memmove(buffer, array->elements + start * size, length * size);
	}
}

void jb_set_region(jb_env *env, jb_type type, jarray reference, jsize start, jsize length, const void *buffer)
{
	jb_array *array = require_region(env, type, reference, start, length, buffer);
	char *elements = array ? jb_array_own_elements(env, array) : NULL;
	size_t size = jb_types[type].size;

	if (elements) {
		memmove(elements + start * size, buffer, length * size);
	}
}
