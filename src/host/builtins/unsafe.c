/*
 * The JDK's internal Unsafe, on which its buffers and atomics rest. A field's offset is its ID, and an element's counts
 * bytes from ARRAY_BASE, so every access is checked but that of a bare address. The host's lock makes each one atomic.
 */

#include "host/builtins/builtins.h"
#include "host/env/arrays.h"
#include "host/env/exceptions.h"
#include "host/env/objects.h"

#define ARRAY_BASE 16

/* A block of direct memory starts with its size, and this keeps the rest aligned. */
#define BLOCK_HEADER 16

#define PLACE "(" JB_OBJECT "J"

static ZEND_COLD void *refuse(jb_env *env)
{
	jb_env_throw(env, "java/lang/InternalError", "an access of memory is out of bounds");
	return NULL;
}

/* Bytes of a primitive array, or at an address. `at` is the object and the offset. */
static char *locate_bytes(jb_env *env, const jb_hosted_value *at, uint64_t size, bool writes)
{
	jb_array *array = (jb_array *) at[0].object;
	uint64_t start = (uint64_t) at[1].j - ARRAY_BASE;

	if (!array) {
		return at[1].j >= ZEND_MM_PAGE_SIZE ? (char *) (uintptr_t) at[1].j : refuse(env);
	}
	if (array->object.class->shape.layout != JB_LAYOUT_PRIMITIVE_ARRAY || start > jb_array_size(array)
		|| size > jb_array_size(array) - start) {
		return refuse(env);
	}
	char *elements = writes ? jb_array_own_elements(env, array) : array->elements;
	return elements ? elements + start : NULL;
}

/* Where a value is, and how many bytes stand for it there. */
static void *locate(const jb_builtin_call *call, jb_type type, bool writes, size_t *size)
{
	jb_object *holder = call->arguments[0].object;
	uint64_t index = ((uint64_t) call->arguments[1].j - ARRAY_BASE) / sizeof(jb_object *);

	*size = sizeof(jb_hosted_value);
	if (holder && !holder->class->component) {
		jb_field *field = (jb_field *) jb_member_by_id((void *) (uintptr_t) call->arguments[1].j, JB_TICKET_FIELD);
		bool is_suitable = field && (field->member.type == JB_TYPE_OBJECT) == (type == JB_TYPE_OBJECT);
		jb_hosted_value *slot = is_suitable ? jb_instance_slot(holder, field) : NULL;
		return slot ? slot : refuse(call->env);
	}
	if (type == JB_TYPE_OBJECT) {
		bool is_element = holder && holder->class->shape.layout == JB_LAYOUT_OBJECT_ARRAY && index < holder->length;
		return is_element ? (void *) &((jb_object_array *) holder)->elements[index] : refuse(call->env);
	}
	*size = jb_types[type].size;
	return locate_bytes(call->env, call->arguments, *size, writes);
}

/* Gives a count of an object. */
static jb_hosted_value load(const void *place, size_t size, jb_type type)
{
	jb_hosted_value value = JB_NOTHING;

	if (place) {
		memcpy(&value, place, size);
	}
	jb_retain(type == JB_TYPE_OBJECT ? value.object : NULL);
	return (jb_hosted_value){.primitive = jb_widen(type, value.primitive)};
}

static void store(void *place, size_t size, jb_type type, jb_hosted_value value)
{
	if (place && type == JB_TYPE_OBJECT) {
		jb_store((jb_object **) place, jb_retain(value.object));
	} else if (place) {
		memcpy(place, &value, size);
	}
}

static jb_hosted_value get(const jb_builtin_call *call)
{
	size_t size;
	const void *place = locate(call, call->method->member.type, false, &size);

	return load(place, size, call->method->member.type);
}

static jb_hosted_value put(const jb_builtin_call *call)
{
	size_t size;
	void *place = locate(call, call->method->parameters[2], true, &size);

	store(place, size, call->method->parameters[2], call->arguments[2]);
	return JB_NOTHING;
}

/* compareAndSet and compareAndExchange. */
static jb_hosted_value exchange(const jb_builtin_call *call)
{
	jb_type type = call->method->parameters[2];
	size_t size;
	void *place = locate(call, type, true, &size);
	jb_hosted_value old = load(place, size, type);
	bool matches = old.j == call->arguments[2].j;

	if (matches) {
		store(place, size, type, call->arguments[3]);
	}
	if (call->method->member.type == type) {
		return old;
	}
	jb_release(type == JB_TYPE_OBJECT ? old.object : NULL);
	return jb_result(call, matches);
}

/* Between two places, reversing the bytes of each element if it is given their size. */
static jb_hosted_value copy(const jb_builtin_call *call)
{
	uint64_t size = (uint64_t) call->arguments[4].j;
	uint64_t width = call->method->parameter_count > 5 ? (uint64_t) call->arguments[5].j : 1;
	char *to = size > 0 ? locate_bytes(call->env, call->arguments + 2, size, true) : NULL;
	const char *from = to ? locate_bytes(call->env, call->arguments, size, false) : NULL;

	if (!from) {
		return JB_NOTHING;
	}
	memmove(to, from, size);
	for (char *element = to; width > 1 && size >= width; element += width, size -= width) {
		for (uint64_t i = 0; i < width / 2; i++) {
			char first = element[i];
			element[i] = element[width - 1 - i];
			element[width - 1 - i] = first;
		}
	}
	return JB_NOTHING;
}

static jb_hosted_value fill(const jb_builtin_call *call)
{
	uint64_t size = (uint64_t) call->arguments[2].j;
	char *bytes = size > 0 ? locate_bytes(call->env, call->arguments, size, true) : NULL;

	if (bytes) {
		memset(bytes, call->arguments[3].b, size);
	}
	return JB_NOTHING;
}

/* With no room it gives 0, and the JDK's code throws. */
static jb_hosted_value allocate(const jb_builtin_call *call)
{
	size_t size = (size_t) call->arguments[0].j + BLOCK_HEADER;
	char *block = jb_block_allocate(size, false);

	if (!block) {
		return JB_NOTHING;
	}
	memcpy(block, &size, sizeof(size));
	return jb_result(call, (jlong) (uintptr_t) (block + BLOCK_HEADER));
}

static jb_hosted_value release(const jb_builtin_call *call)
{
	size_t *block = (size_t *) ((uintptr_t) call->arguments[0].j - BLOCK_HEADER);

	jb_block_free(block, *block);
	return JB_NOTHING;
}

static jb_hosted_value field_offset(const jb_builtin_call *call)
{
	jb_class *class = (jb_class *) jb_require_argument(call, 0);
	const jb_string *name = class ? (const jb_string *) jb_require_argument(call, 1) : NULL;

	if (!name) {
		return JB_NOTHING;
	}
	jb_class_complete(class);
	jb_hosted_member *member = zend_hash_str_find_ptr(&class->members_by_name, name->utf, name->utf_length);
	while (member && jb_member_is_method(member)) {
		member = member->namesake;
	}
	if (!member) {
		jb_env_throw(call->env, "java/lang/InternalError", "%s has no field %s", class->java_name, name->utf);
	}
	return jb_result(call, member ? (jlong) (uintptr_t) member->id : 0);
}

static jb_hosted_value array_base(const jb_builtin_call *call)
{
	return jb_result(call, ARRAY_BASE);
}

static jb_hosted_value array_scale(const jb_builtin_call *call)
{
	const jb_class *class = (const jb_class *) jb_require_argument(call, 0);
	bool holds_primitives = class && class->primitive != JB_TYPE_OBJECT;

	return jb_result(call, holds_primitives ? jb_types[class->primitive].size : (jlong) sizeof(jb_object *));
}

#define ACCESSORS(name, type) \
	{"get" name, PLACE ")" type, get, 0}, \
	{ \
		"put" name, PLACE type ")V", put, 0 \
	}
#define PLAIN_AND_VOLATILE(Name, type) ACCESSORS(Name, type), ACCESSORS(Name "Volatile", type)
#define EXCHANGES(Name, type) \
	{"compareAndSet" Name, PLACE type type ")Z", exchange, 0}, \
	{ \
		"compareAndExchange" Name, PLACE type type ")" type, exchange, 0 \
	}

void jb_install_unsafe(jb_class *class)
{
	static const jb_builtin_method methods[] = {
		PLAIN_AND_VOLATILE("Boolean", "Z"),
		PLAIN_AND_VOLATILE("Byte", "B"),
		PLAIN_AND_VOLATILE("Char", "C"),
		PLAIN_AND_VOLATILE("Short", "S"),
		PLAIN_AND_VOLATILE("Int", "I"),
		PLAIN_AND_VOLATILE("Long", "J"),
		PLAIN_AND_VOLATILE("Float", "F"),
		PLAIN_AND_VOLATILE("Double", "D"),
		PLAIN_AND_VOLATILE("Reference", JB_OBJECT),
		ACCESSORS("CharUnaligned", "C"),
		ACCESSORS("ShortUnaligned", "S"),
		ACCESSORS("IntUnaligned", "I"),
		ACCESSORS("LongUnaligned", "J"),
		EXCHANGES("Int", "I"),
		EXCHANGES("Long", "J"),
		EXCHANGES("Reference", JB_OBJECT),
		{"copyMemory", PLACE JB_OBJECT "JJ)V", copy, 0},
		{"copySwapMemory", PLACE JB_OBJECT "JJJ)V", copy, 0},
		{"setMemory", PLACE "JB)V", fill, 0},
		{"allocateMemory0", "(J)J", allocate, 0},
		{"freeMemory0", "(J)V", release, 0},
		{"objectFieldOffset", "(" JB_CLASS JB_STRING ")J", field_offset, 0},
		{"arrayBaseOffset0", "(" JB_CLASS ")I", array_base, 0},
		{"arrayIndexScale0", "(" JB_CLASS ")I", array_scale, 0},
		{"loadFence", "()V", jb_do_nothing, 0},
		{"storeFence", "()V", jb_do_nothing, 0},
		{"fullFence", "()V", jb_do_nothing, 0},
	};

	jb_add_builtins(class, methods, JB_COUNT(methods));
	jb_install_no_natives(class);
}
