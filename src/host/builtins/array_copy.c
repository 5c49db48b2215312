/* System.arraycopy(). */

#include "host/builtins/builtins.h"
#include "host/env/arrays.h"
#include "host/env/exceptions.h"

#define WRONG_TYPE "java/lang/ArrayStoreException"

static bool check_types(jb_env *env, const jb_object *from, const jb_object *to)
{
	if (!from->class->component || !to->class->component) {
		return jb_env_throw(env, WRONG_TYPE, "arraycopy: %s type %s is not an array",
			from->class->component ? "destination" : "source", (from->class->component ? to : from)->class->java_name);
	}
	return from->class->primitive == to->class->primitive
		|| jb_env_throw(env, WRONG_TYPE, "arraycopy: type mismatch: can not copy %s into %s", from->class->java_name,
			to->class->java_name);
}

static bool check_range(jb_env *env, const char *role, const jb_object *array, jint start, jint count)
{
	static const char exception[] = "java/lang/ArrayIndexOutOfBoundsException";
	jb_type type = array->class->primitive;
	jlong end = (jlong) start + count;

	if (count < 0) {
		return jb_env_throw(env, exception, "arraycopy: length %d is negative", (int) count);
	}
	return (start >= 0 && end <= array->length)
		|| jb_env_throw(env, exception, "arraycopy: %s%s index %lld out of bounds for %s[%u]", start < 0 ? "" : "last ",
			role, (long long) (start < 0 ? start : end),
			type == JB_TYPE_OBJECT ? "object array" : jb_types[type].keyword, array->length);
}

static void copy_objects(jb_env *env, jb_object *source, jint from, jb_object *target, jint to, jint count)
{
	jb_object *const *given = ((jb_object_array *) source)->elements + from;
	jb_object **places = ((jb_object_array *) target)->elements + to;
	bool all_fit = jb_class_is_subtype(source->class, target->class);

	if (source == target && from < to) {
		while (count-- > 0) {
			jb_store(&places[count], jb_retain(given[count]));
		}
		return;
	}
	for (jint i = 0; i < count; i++) {
		if (!all_fit && !jb_array_takes(target, given[i])) {
			jb_env_throw(env, WRONG_TYPE, "arraycopy: element type %s cannot be stored in %s",
				given[i]->class->java_name, target->class->java_name);
			return;
		}
		jb_store(&places[i], jb_retain(given[i]));
	}
}

static jb_hosted_value copy(const jb_builtin_call *call)
{
	jb_env *env = call->env;
	jb_object *source = jb_require_argument(call, 0);
	jb_object *target = source ? jb_require_argument(call, 2) : NULL;
	jint from = call->arguments[1].i;
	jint to = call->arguments[3].i;
	jint count = call->arguments[4].i;

	if (!target || !check_types(env, source, target) || !check_range(env, "source", source, from, count)
		|| !check_range(env, "destination", target, to, count)) {
		return JB_NOTHING;
	}
	if (source->class->primitive == JB_TYPE_OBJECT) {
		copy_objects(env, source, from, target, to, count);
		return JB_NOTHING;
	}
	size_t size = jb_types[source->class->primitive].size;
	char *elements = jb_array_own_elements(env, (jb_array *) target);
	if (elements) {
		memmove(elements + to * size, ((jb_array *) source)->elements + from * size, count * size);
	}
	return JB_NOTHING;
}

void jb_install_array_copy(jb_class *class)
{
	jb_add_builtin(class, &(jb_builtin_method){"arraycopy", "(" JB_OBJECT "I" JB_OBJECT "II)V", copy, JB_ACC_STATIC});
}
