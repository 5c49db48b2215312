/* JNI's functions for direct buffers, which are the JDK's own. */

#include "host/builtins/builtins.h"
#include "host/calls/run.h"
#include "host/classes/loader.h"
#include "host/env/exceptions.h"

/* Its capacity is an int before JDK 21. */
static jb_method *find_constructor(void)
{
	jb_class *class = jb_jdk_class_named("java/nio/DirectByteBuffer");
	jb_hosted_member *found = jb_member_declared(class, JB_CONSTRUCTOR, "(JJ)V", 0);

	return jb_as_method(found ? found : jb_member_declared(class, JB_CONSTRUCTOR, "(JI)V", 0));
}

jobject jb_new_direct_buffer(jb_env *env, void *address, jlong capacity)
{
	static jb_method *constructor;
	const jvalue arguments[] = {{.j = (jlong) (uintptr_t) address}, {.j = capacity}};

	if (capacity < 0 || capacity > INT32_MAX) {
		jb_env_throw(env, "java/lang/IllegalArgumentException", "capacity %s: (%lld)",
			capacity < 0 ? "< 0" : "too large", (long long) capacity);
		return NULL;
	}
	constructor = constructor ? constructor : find_constructor();
	if (!jb_class_prepare(env, constructor->member.owner)) {
		return NULL;
	}
	jb_object *buffer = jb_instance_new(constructor->member.owner);
	jb_method_run(env, constructor, buffer, arguments);
	return jb_local_adopt(env, buffer);
}

/*
 * A field of Buffer's. NULL for an object that is no direct buffer, as the specification asks; null itself is no misuse
 * here, since HotSpot takes it.
 */
static const jb_hosted_value *field_of(
	jb_env *env, jobject reference, jb_field **field, const char *name, const char *type)
{
	static jb_class *direct;
	jb_object *object;

	direct = direct ? direct : jb_class_named("sun/nio/ch/DirectBuffer");
	if (!jb_resolve(env, reference, "the buffer", &object) || !object || !direct || !jb_is_instance(object, direct)) {
		return NULL;
	}
	if (!*field) {
		*field = jb_as_field(jb_member_declared(jb_jdk_class_named("java/nio/Buffer"), name, type, 0));
	}
	return jb_instance_slot(object, *field);
}

void *jb_direct_buffer_address(jb_env *env, jobject reference)
{
	static jb_field *field;
	const jb_hosted_value *address = field_of(env, reference, &field, "address", "J");

	return address ? (void *) (uintptr_t) address->j : NULL;
}

jlong jb_direct_buffer_capacity(jb_env *env, jobject reference)
{
	static jb_field *field;
	const jb_hosted_value *capacity = field_of(env, reference, &field, "capacity", "I");

	return capacity ? capacity->i : -1;
}
