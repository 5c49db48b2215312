#include "host/builtins/buffer.h"

#include "host/builtins/builtins.h"
#include "host/env/exceptions.h"
#include "host/env/references.h"

#define ILLEGAL_ARGUMENT "java/lang/IllegalArgumentException"

jb_buffer_field_set jb_buffer_fields;

static jb_hosted_value move(const jb_builtin_call *call, jint position, jint limit, bool keeps_mark)
{
	if (!keeps_mark || JB_BUFFER(call->self, mark).i > position) {
		JB_BUFFER(call->self, mark).i = -1;
	}
	JB_BUFFER(call->self, position).i = position;
	JB_BUFFER(call->self, limit).i = limit;
	return jb_return_self(call);
}

static jb_hosted_value get_capacity(const jb_builtin_call *call)
{
	return JB_BUFFER(call->self, capacity);
}

static jb_hosted_value get_position(const jb_builtin_call *call)
{
	return JB_BUFFER(call->self, position);
}

static jb_hosted_value get_limit(const jb_builtin_call *call)
{
	return JB_BUFFER(call->self, limit);
}

/* remaining and hasRemaining. */
static jb_hosted_value remaining(const jb_builtin_call *call)
{
	jlong count = (jlong) get_limit(call).i - get_position(call).i;
	return jb_result(call, MAX(count, 0));
}

static jb_hosted_value is_direct(const jb_builtin_call *call)
{
	return JB_BUFFER(call->self, is_direct);
}

static jb_hosted_value is_read_only(const jb_builtin_call *call)
{
	return JB_BUFFER(call->self, is_read_only);
}

static jb_hosted_value has_array(const jb_builtin_call *call)
{
	return jb_result(call, JB_BUFFER(call->self, array).object && !is_read_only(call).z);
}

/* Throws and returns NULL if there is no array, or it may not be written. */
static jb_object *writable_array(jb_env *env, jb_object *buffer)
{
	if (!JB_BUFFER(buffer, array).object) {
		jb_env_throw(env, "java/lang/UnsupportedOperationException", NULL);
		return NULL;
	}
	if (JB_BUFFER(buffer, is_read_only).z) {
		jb_env_throw(env, "java/nio/ReadOnlyBufferException", NULL);
		return NULL;
	}
	return JB_BUFFER(buffer, array).object;
}

jb_hosted_value jb_buffer_get_array(const jb_builtin_call *call)
{
	return jb_hosted_object(jb_retain(writable_array(call->env, call->self)));
}

static jb_hosted_value get_array_offset(const jb_builtin_call *call)
{
	return writable_array(call->env, call->self) ? JB_BUFFER(call->self, offset) : JB_NOTHING;
}

static bool check_bound(const jb_builtin_call *call, const char *name, const char *bound_name, jint bound)
{
	jint value = call->arguments[0].i;

	if (value < 0) {
		return jb_env_throw(call->env, ILLEGAL_ARGUMENT, "%s < 0: (%d < 0)", name, (int) value);
	}
	return value <= bound
		|| jb_env_throw(call->env, ILLEGAL_ARGUMENT, "%s > %s: (%d > %d)", name, bound_name, (int) value, (int) bound);
}

static jb_hosted_value set_position(const jb_builtin_call *call)
{
	jint limit = get_limit(call).i;
	return check_bound(call, "newPosition", "limit", limit) ? move(call, call->arguments[0].i, limit, true)
															: JB_NOTHING;
}

static jb_hosted_value set_limit(const jb_builtin_call *call)
{
	jint limit = call->arguments[0].i;
	jint position = get_position(call).i;

	return check_bound(call, "newLimit", "capacity", get_capacity(call).i)
		? move(call, MIN(position, limit), limit, true)
		: JB_NOTHING;
}

static jb_hosted_value mark(const jb_builtin_call *call)
{
	jint position = get_position(call).i;

	JB_BUFFER(call->self, mark).i = position;
	return jb_return_self(call);
}

static jb_hosted_value reset(const jb_builtin_call *call)
{
	jint position = JB_BUFFER(call->self, mark).i;

	if (position < 0) {
		jb_env_throw(call->env, "java/nio/InvalidMarkException", NULL);
		return JB_NOTHING;
	}
	return move(call, position, get_limit(call).i, true);
}

static jb_hosted_value clear(const jb_builtin_call *call)
{
	return move(call, 0, get_capacity(call).i, false);
}

static jb_hosted_value flip(const jb_builtin_call *call)
{
	return move(call, 0, get_position(call).i, false);
}

static jb_hosted_value rewind_buffer(const jb_builtin_call *call)
{
	return move(call, 0, get_limit(call).i, false);
}

void jb_add_buffer_movers(jb_class *class)
{
	static const jb_builtin_method movers[] = {
		{"position", "(I)", set_position, 0},
		{"limit", "(I)", set_limit, 0},
		{"mark", "()", mark, 0},
		{"reset", "()", reset, 0},
		{"clear", "()", clear, 0},
		{"flip", "()", flip, 0},
		{"rewind", "()", rewind_buffer, 0},
	};

	for (size_t i = 0; i < JB_COUNT(movers); i++) {
		char *descriptor = jb_format("%sL%s;", movers[i].descriptor, class->name);
		jb_add_builtin(class, &(jb_builtin_method){movers[i].name, descriptor, movers[i].run, 0});
		free(descriptor);
	}
}

void jb_install_buffer(jb_class *class)
{
	static const jb_builtin_method methods[] = {
		{"capacity", "()I", get_capacity, 0},
		{"position", "()I", get_position, 0},
		{"limit", "()I", get_limit, 0},
		{"remaining", "()I", remaining, 0},
		{"hasRemaining", "()Z", remaining, 0},
		{"isDirect", "()Z", is_direct, 0},
		{"isReadOnly", "()Z", is_read_only, 0},
		{"hasArray", "()Z", has_array, 0},
		{"array", "()" JB_OBJECT, jb_buffer_get_array, 0},
		{"arrayOffset", "()I", get_array_offset, 0},
	};
	jb_buffer_field_set *fields = &jb_buffer_fields;

	fields->mark = jb_field_add(class, "mark", "I", JB_ACC_PRIVATE);
	fields->position = jb_field_add(class, "position", "I", JB_ACC_PRIVATE);
	fields->limit = jb_field_add(class, "limit", "I", JB_ACC_PRIVATE);
	fields->capacity = jb_field_add(class, "capacity", "I", JB_ACC_PRIVATE);
	fields->address = jb_field_add(class, "address", "J", JB_ACC_PRIVATE);
	fields->array = jb_field_add(class, "hb", "[B", JB_ACC_PRIVATE);
	fields->offset = jb_field_add(class, "offset", "I", JB_ACC_PRIVATE);
	fields->is_read_only = jb_field_add(class, "isReadOnly", "Z", JB_ACC_PRIVATE);
	fields->memory = jb_field_add(class, "buffer$memory", "[B", JB_ACC_PRIVATE | JB_ACC_SYNTHETIC);
	fields->is_direct = jb_field_add(class, "buffer$isDirect", "Z", JB_ACC_PRIVATE | JB_ACC_SYNTHETIC);
	fields->is_little_endian = jb_field_add(class, "buffer$isLittleEndian", "Z", JB_ACC_PRIVATE | JB_ACC_SYNTHETIC);
	jb_add_builtins(class, methods, JB_COUNT(methods));
	jb_add_buffer_movers(class);
}

/* NULL for any other object, as the specification asks; null itself is no misuse here, since HotSpot takes it. */
static jb_object *as_direct_buffer(jb_env *env, jobject reference)
{
	jb_object *object;

	if (!jb_resolve(env, reference, "the buffer", &object) || !object || !jb_buffer_fields.is_direct) {
		return NULL;
	}
	const jb_hosted_value *is_direct_buffer = jb_instance_slot(object, jb_buffer_fields.is_direct);
	return is_direct_buffer && is_direct_buffer->z ? object : NULL;
}

void *jb_direct_buffer_address(jb_env *env, jobject reference)
{
	jb_object *buffer = as_direct_buffer(env, reference);
	return buffer ? (void *) (uintptr_t) JB_BUFFER(buffer, address).j : NULL;
}

jlong jb_direct_buffer_capacity(jb_env *env, jobject reference)
{
	jb_object *buffer = as_direct_buffer(env, reference);
	return buffer ? JB_BUFFER(buffer, capacity).i : -1;
}
