/* Classes whose methods are PHP functions, named by an ID in each object: how a Closure implements an interface. */

#include "host/builtins/builtins.h"
#include "host/env/errors.h"

static jb_hosted_value construct(const jb_builtin_call *call)
{
	jb_field *callbacks = jb_as_field(call->method->member.owner->members);

	*jb_instance_slot(call->self, callbacks) = call->arguments[0];
	return JB_NOTHING;
}

static jb_class *add_class(void)
{
	static uint32_t count;
	char *name = jb_format("jnibridge/Callback%u", ++count);
	jb_class *class = jb_class_named(name) ? add_class() : jb_class_add(name);

	free(name);
	return class;
}

jb_class *jb_define_upcall_class(jb_env *env, const jb_class_id *supertypes, uint32_t supertype_count,
	const jb_method_name *methods, uint32_t method_count)
{
	if (jb_class_at(supertypes[0]) != jb_core.object) {
		jb_env_fail(env, JB_ERROR_JNI, "Cannot extend the hosted class %s; declare a subclass, and bind its methods",
			jb_class_at(supertypes[0])->java_name);
		return NULL;
	}
	jb_class *class = add_class();
	class->origin = JB_ORIGIN_BUILT_IN;
	class->flags = JB_ACC_PUBLIC | JB_ACC_FINAL;
	class->superclass = jb_core.object;
	class->interfaces = JB_ARENA_NEW(&jb_permanent, jb_class *, supertype_count);
	for (uint32_t i = 1; i < supertype_count; i++) {
		class->interfaces[class->interface_count++] = jb_class_at(supertypes[i]);
	}

	jb_field *callbacks = jb_field_add(class, JB_CALLBACKS_FIELD, "J", JB_ACC_PRIVATE | JB_ACC_SYNTHETIC);
	jb_add_builtin(class, &(jb_builtin_method){JB_CONSTRUCTOR, "(J)V", construct, 0});
	for (uint32_t i = 0; i < method_count; i++) {
		jb_method *method = jb_method_add(class, methods[i].name, methods[i].descriptor, JB_ACC_PUBLIC);
		method->upcall = (jb_php_function){callbacks, i};
	}
	return class;
}
