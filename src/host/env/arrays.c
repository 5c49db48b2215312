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
	/* As on a JVM, the very longest is refused: programs ask for it to see an OutOfMemoryError. */
	if (length < INT32_MAX || (length == INT32_MAX && element_size == 1)) {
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
		if (jb_ticket_kind_of((void *) entry->ticket) == JB_TICKET_LOCAL
			&& entry->object->class == jb_core.arrays[JB_TYPE_BYTE]) {
			end_loan((jb_array *) entry->object, readable);
		}
	}
}

bool jb_array_check_index(jb_env *env, const jb_object *array, jint index)
{
	return (uint32_t) index < array->length
		|| jb_env_throw(env, "java/lang/ArrayIndexOutOfBoundsException", "Index %d out of bounds for length %u",
			(int) index, array->length);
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
