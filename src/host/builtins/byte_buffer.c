/* java.nio.ByteBuffer. */

#include "host/builtins/buffer.h"
#include "host/builtins/builtins.h"
#include "host/classes/loader.h"
#include "host/env/arrays.h"
#include "host/env/errors.h"
#include "host/env/exceptions.h"
#include "host/env/strings.h"

#define OUT_OF_BOUNDS "java/lang/IndexOutOfBoundsException"

static jb_object *new_buffer(bool is_direct, jint capacity)
{
	static jb_class *classes[2];

	if (!classes[is_direct]) {
		classes[is_direct] = jb_jdk_class_named(is_direct ? "java/nio/DirectByteBuffer" : "java/nio/HeapByteBuffer");
	}
	jb_object *buffer = jb_instance_new(classes[is_direct]);
	JB_BUFFER(buffer, mark).i = -1;
	JB_BUFFER(buffer, limit).i = capacity;
	JB_BUFFER(buffer, capacity).i = capacity;
	JB_BUFFER(buffer, is_direct).z = is_direct;
	return buffer;
}

static bool check_capacity(jb_env *env, jlong capacity)
{
	return (capacity >= 0 && capacity <= INT32_MAX)
		|| jb_env_throw(env, "java/lang/IllegalArgumentException", "capacity %s: (%lld)",
			capacity < 0 ? "< 0" : "too large", (long long) capacity);
}

jobject jb_new_direct_buffer(jb_env *env, void *address, jlong capacity)
{
	if (!check_capacity(env, capacity)) {
		return NULL;
	}
	jb_object *buffer = new_buffer(true, (jint) capacity);
	JB_BUFFER(buffer, address).j = (jlong) (uintptr_t) address;
	return jb_local_adopt(env, buffer);
}

static jb_hosted_value allocate(const jb_builtin_call *call)
{
	bool is_direct = strcmp(call->method->member.name, "allocateDirect") == 0;
	jint capacity = call->arguments[0].i;
	jb_object *array =
		check_capacity(call->env, capacity) ? jb_array_new(call->env, jb_core.arrays[JB_TYPE_BYTE], capacity) : NULL;

	if (!array) {
		return JB_NOTHING;
	}
	jb_object *buffer = new_buffer(is_direct, capacity);
	if (is_direct) {
		JB_BUFFER(buffer, memory).object = array;
		JB_BUFFER(buffer, address).j = (jlong) (uintptr_t) ((jb_array *) array)->elements;
	} else {
		JB_BUFFER(buffer, array).object = array;
	}
	return jb_hosted_object(buffer);
}

/* The byte[] that is a call's first argument, and the range that any others give. Throws and returns NULL if bad. */
static jb_array *array_argument(const jb_builtin_call *call, jint *offset, jint *count)
{
	jb_object *array = jb_require_argument(call, 0);
	bool has_range = call->method->parameter_count > 1;

	if (!array) {
		return NULL;
	}
	*offset = has_range ? call->arguments[1].i : 0;
	*count = has_range ? call->arguments[2].i : (jint) array->length;
	if (*offset < 0 || *count < 0 || (jlong) *offset + *count > array->length) {
		jb_env_throw(call->env, OUT_OF_BOUNDS, "Range [%d, %d + %d) out of bounds for length %u", (int) *offset,
			(int) *offset, (int) *count, array->length);
		return NULL;
	}
	return (jb_array *) array;
}

static jb_hosted_value wrap(const jb_builtin_call *call)
{
	jint offset;
	jint count;
	jb_array *array = array_argument(call, &offset, &count);

	if (!array) {
		return JB_NOTHING;
	}
	jb_object *buffer = new_buffer(false, (jint) array->object.length);
	JB_BUFFER(buffer, array).object = jb_retain(&array->object);
	JB_BUFFER(buffer, position).i = offset;
	JB_BUFFER(buffer, limit).i = offset + count;
	return jb_hosted_object(buffer);
}

static jint remaining_in(jb_object *buffer)
{
	jlong limit = JB_BUFFER(buffer, limit).i;
	jlong count = limit - JB_BUFFER(buffer, position).i;

	return count > 0 && count <= limit ? (jint) count : 0;
}

/* duplicate, asReadOnlyBuffer and slice. */
static jb_hosted_value share(const jb_builtin_call *call)
{
	const jb_buffer_field_set *fields = &jb_buffer_fields;
	jb_field *const shared[] = {fields->mark, fields->position, fields->limit, fields->capacity, fields->address,
		fields->array, fields->offset, fields->memory, fields->is_read_only};
	jb_object *copy = new_buffer(JB_BUFFER(call->self, is_direct).z != 0, 0);

	for (size_t i = 0; i < JB_COUNT(shared); i++) {
		jb_hosted_value value = *jb_instance_slot(call->self, shared[i]);
		*jb_instance_slot(copy, shared[i]) = value;
		jb_retain(shared[i]->member.type == JB_TYPE_OBJECT ? value.object : NULL);
	}
	if (strcmp(call->method->member.name, "asReadOnlyBuffer") == 0) {
		JB_BUFFER(copy, is_read_only).z = true;
	} else if (strcmp(call->method->member.name, "slice") == 0) {
		jint count = remaining_in(copy);
		jint position = JB_BUFFER(copy, position).i;
		if (JB_BUFFER(copy, is_direct).z) {
			JB_BUFFER(copy, address).j += position;
		} else {
			JB_BUFFER(copy, offset).i += position;
		}
		JB_BUFFER(copy, mark).i = -1;
		JB_BUFFER(copy, position).i = 0;
		JB_BUFFER(copy, limit).i = count;
		JB_BUFFER(copy, capacity).i = count;
	}
	return jb_hosted_object(copy);
}

/*
 * The place of `count` bytes at `index`, which is below the limit. Throws and returns NULL if there is none: the fields
 * can be set to anything, so they are checked against the memory wherever that is the host's.
 */
static char *locate(jb_env *env, jb_object *buffer, jint index, jint count, bool writes)
{
	static char nothing;
	bool is_direct = JB_BUFFER(buffer, is_direct).z;
	jb_object *array = is_direct ? JB_BUFFER(buffer, memory).object : JB_BUFFER(buffer, array).object;
	uintptr_t address = (uintptr_t) JB_BUFFER(buffer, address).j;

	if (writes && JB_BUFFER(buffer, is_read_only).z) {
		jb_env_throw(env, "java/nio/ReadOnlyBufferException", NULL);
		return NULL;
	}
	if (count == 0) {
		return &nothing;
	}
	if (is_direct && !array && address && (jlong) index + count <= JB_BUFFER(buffer, capacity).i) {
		return (char *) address + index;
	}
	if (array && array->class == jb_core.arrays[JB_TYPE_BYTE]) {
		char *elements = writes ? jb_array_own_elements(env, (jb_array *) array) : ((jb_array *) array)->elements;
		size_t offset = is_direct ? address - (uintptr_t) elements : (size_t) JB_BUFFER(buffer, offset).i;
		if (!elements || (offset <= array->length && (size_t) index + count <= array->length - offset)) {
			return elements ? elements + offset + index : NULL;
		}
	}
	jb_misuse(env, "the ByteBuffer has no memory at index %d", (int) index);
	return NULL;
}

/* Likewise at the position, which it moves on. */
static char *advance(jb_env *env, jb_object *buffer, jint count, bool writes)
{
	jint position = JB_BUFFER(buffer, position).i;

	if (count > remaining_in(buffer) && !(writes && JB_BUFFER(buffer, is_read_only).z)) {
		jb_env_throw(env, writes ? "java/nio/BufferOverflowException" : "java/nio/BufferUnderflowException", NULL);
		return NULL;
	}
	char *bytes = locate(env, buffer, position, count, writes);
	if (bytes) {
		JB_BUFFER(buffer, position).i = position + count;
	}
	return bytes;
}

/* Where a get or put of one value goes: at its first argument, if that is an index. */
static char *locate_value(const jb_builtin_call *call, jint size, bool writes)
{
	if (call->method->parameter_count == (writes ? 1 : 0)) {
		return advance(call->env, call->self, size, writes);
	}
	jint index = call->arguments[0].i;
	if (index < 0 || (jlong) index + size > JB_BUFFER(call->self, limit).i) {
		jb_env_throw(call->env, OUT_OF_BOUNDS, NULL);
		return NULL;
	}
	return locate(call->env, call->self, index, size, writes);
}

static void copy_in_order(jb_object *buffer, char *to, const char *from, jint size)
{
	bool reverses = !JB_BUFFER(buffer, is_little_endian).z;

	for (jint i = 0; i < size; i++) {
		to[i] = from[reverses ? size - 1 - i : i];
	}
}

static jb_hosted_value get_value(const jb_builtin_call *call)
{
	jint size = jb_types[call->method->member.type].size;
	const char *bytes = locate_value(call, size, false);
	jb_hosted_value value = JB_NOTHING;

	if (bytes) {
		copy_in_order(call->self, (char *) &value, bytes, size);
	}
	return value;
}

static jb_hosted_value put_value(const jb_builtin_call *call)
{
	uint32_t last = call->method->parameter_count - 1;
	jint size = jb_types[call->method->parameters[last]].size;
	char *bytes = locate_value(call, size, true);

	if (bytes) {
		copy_in_order(call->self, bytes, (const char *) &call->arguments[last], size);
	}
	return jb_hosted_object(bytes ? jb_retain(call->self) : NULL);
}

static jb_hosted_value get_bytes(const jb_builtin_call *call)
{
	jint offset;
	jint count;
	jb_array *array = array_argument(call, &offset, &count);
	char *elements = array ? jb_array_own_elements(call->env, array) : NULL;
	const char *bytes = elements ? advance(call->env, call->self, count, false) : NULL;

	if (bytes) {
		memmove(elements + offset, bytes, count);
	}
	return jb_hosted_object(bytes ? jb_retain(call->self) : NULL);
}

static jb_hosted_value put_bytes(const jb_builtin_call *call)
{
	jint offset;
	jint count;
	const jb_array *array = array_argument(call, &offset, &count);
	char *bytes = array ? advance(call->env, call->self, count, true) : NULL;

	if (bytes) {
		memmove(bytes, array->elements + offset, count);
	}
	return jb_hosted_object(bytes ? jb_retain(call->self) : NULL);
}

static jb_hosted_value put_buffer(const jb_builtin_call *call)
{
	jb_object *source = jb_require_argument(call, 0);

	if (source == call->self) {
		jb_env_throw(call->env, "java/lang/IllegalArgumentException", "The source buffer is this buffer");
		return JB_NOTHING;
	}
	jint count = source ? remaining_in(source) : 0;
	char *to = source ? advance(call->env, call->self, count, true) : NULL;
	const char *from = to ? advance(call->env, source, count, false) : NULL;
	if (from) {
		memmove(to, from, count);
	}
	return jb_hosted_object(from ? jb_retain(call->self) : NULL);
}

static const char *remaining_bytes(jb_env *env, jb_object *buffer)
{
	return locate(env, buffer, JB_BUFFER(buffer, position).i, remaining_in(buffer), false);
}

static jb_hosted_value equals(const jb_builtin_call *call)
{
	jb_object *other = call->arguments[0].object;
	jint count = remaining_in(call->self);

	if (!other || !jb_is_instance(other, call->method->member.owner) || remaining_in(other) != count) {
		return JB_NOTHING;
	}
	const char *bytes = remaining_bytes(call->env, call->self);
	const char *other_bytes = remaining_bytes(call->env, other);
	return jb_result(call, bytes && other_bytes && memcmp(bytes, other_bytes, count) == 0);
}

static jb_hosted_value hash_code(const jb_builtin_call *call)
{
	const char *bytes = remaining_bytes(call->env, call->self);
	uint32_t hash = 1;

	for (jint i = bytes ? remaining_in(call->self) : 0; i > 0; i--) {
		hash = 31 * hash + (uint32_t) (jbyte) bytes[i - 1];
	}
	return jb_result(call, hash);
}

static jb_hosted_value get_order(const jb_builtin_call *call)
{
	return jb_hosted_object(jb_retain(jb_byte_order(JB_BUFFER(call->self, is_little_endian).z)));
}

static jb_hosted_value set_order(const jb_builtin_call *call)
{
	JB_BUFFER(call->self, is_little_endian).z = call->arguments[0].object != jb_byte_order(false);
	return jb_hosted_object(jb_retain(call->self));
}

static jb_hosted_value to_string(const jb_builtin_call *call)
{
	jint position = JB_BUFFER(call->self, position).i;
	jint limit = JB_BUFFER(call->self, limit).i;
	smart_string text = {0};

	jb_append_format(&text, "%s[pos=%d lim=%d cap=%d]", call->self->class->java_name, (int) position, (int) limit,
		(int) JB_BUFFER(call->self, capacity).i);
	return jb_hosted_object(jb_string_from_builder(call->env, &text));
}

#define ACCESSORS(Name, type) \
	{"get" Name, "()" type, get_value, 0}, {"get" Name, "(I)" type, get_value, 0}, \
		{"put" Name, "(" type ")" JB_BYTE_BUFFER, put_value, 0}, \
	{ \
		"put" Name, "(I" type ")" JB_BYTE_BUFFER, put_value, 0 \
	}

void jb_install_byte_buffer(jb_class *class)
{
	static const jb_builtin_method methods[] = {
		{"allocate", "(I)" JB_BYTE_BUFFER, allocate, JB_ACC_STATIC},
		{"allocateDirect", "(I)" JB_BYTE_BUFFER, allocate, JB_ACC_STATIC},
		{"wrap", "([B)" JB_BYTE_BUFFER, wrap, JB_ACC_STATIC},
		{"wrap", "([BII)" JB_BYTE_BUFFER, wrap, JB_ACC_STATIC},
		{"array", "()[B", jb_buffer_get_array, 0},
		{"duplicate", "()" JB_BYTE_BUFFER, share, 0},
		{"asReadOnlyBuffer", "()" JB_BYTE_BUFFER, share, 0},
		{"slice", "()" JB_BYTE_BUFFER, share, 0},
		{"order", "()" JB_BYTE_ORDER, get_order, 0},
		{"order", "(" JB_BYTE_ORDER ")" JB_BYTE_BUFFER, set_order, 0},
		{"equals", "(" JB_OBJECT ")Z", equals, 0},
		{"hashCode", "()I", hash_code, 0},
		{"toString", "()" JB_STRING, to_string, 0},
		{"get", "([B)" JB_BYTE_BUFFER, get_bytes, 0},
		{"get", "([BII)" JB_BYTE_BUFFER, get_bytes, 0},
		{"put", "([B)" JB_BYTE_BUFFER, put_bytes, 0},
		{"put", "([BII)" JB_BYTE_BUFFER, put_bytes, 0},
		{"put", "(" JB_BYTE_BUFFER ")" JB_BYTE_BUFFER, put_buffer, 0},
		ACCESSORS("", "B"),
		ACCESSORS("Char", "C"),
		ACCESSORS("Short", "S"),
		ACCESSORS("Int", "I"),
		ACCESSORS("Long", "J"),
		ACCESSORS("Float", "F"),
		ACCESSORS("Double", "D"),
	};

	jb_add_builtins(class, methods, JB_COUNT(methods));
	jb_add_buffer_movers(class);
}
