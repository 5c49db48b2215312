/* Classes whose methods are PHP functions, named by an ID in each object: how a Closure implements an interface. */

#include "host/builtins/builtins.h"
#include "host/bytecode/initializers.h"
#include "host/calls/run.h"
#include "host/env/errors.h"

/* The ID comes first, and then the arguments of the superclass's constructor. */
static jb_hosted_value construct(const jb_builtin_call *call)
{
	const jb_class *class = call->method->member.owner;

	*jb_instance_slot(call->self, jb_as_field(class->members)) = call->arguments[0];
	if (class->superclass == jb_core.object || !jb_class_initialize(call->env, class->superclass)) {
		return JB_NOTHING;
	}
	char *descriptor = jb_format("(%s", call->method->member.descriptor + strlen("(J"));
	jb_method *inherited = jb_as_method(jb_member_declared(class->superclass, JB_CONSTRUCTOR, descriptor, 0));
	free(descriptor);
	return jb_method_call(call->env, inherited, call->self, call->arguments + 1);
}

static void add_constructors(jb_class *class)
{
	jb_class_complete(class->superclass);
	for (jb_hosted_member *member = class->superclass->members; member; member = member->next) {
		const jb_method *inherited = jb_as_method(member);
		if (inherited && inherited->is_constructor && (member->flags & (JB_ACC_PUBLIC | JB_ACC_PROTECTED))
			&& inherited->parameter_count < JB_MAX_PARAMETERS) {
			char *descriptor = jb_format("(J%s", member->descriptor + 1);
			jb_add_builtin(
				class, &(jb_builtin_method){JB_CONSTRUCTOR, descriptor, construct, member->flags & JB_ACC_VARARGS});
			free(descriptor);
		}
	}
}

static jb_class *add_class(const char *title)
{
	static uint32_t count;
	char *name = title ? jb_format("jnibridge/%s$Php%u", title, ++count) : jb_format("jnibridge/Callback%u", ++count);
	jb_class *class = jb_class_named(name) ? add_class(title) : jb_class_add(name);

	free(name);
	return class;
}

jb_class *jb_define_upcall_class(jb_env *env, const char *title, const jb_class_id *supertypes,
	uint32_t supertype_count, const jb_method_name *methods, uint32_t method_count)
{
	jb_class *superclass = jb_class_at(supertypes[0]);

	if (superclass->origin != JB_ORIGIN_JDK_PART && superclass->origin != JB_ORIGIN_CLASS_FILE) {
		jb_env_fail(env, JB_ERROR_JNI, "Cannot extend the hosted class %s; declare a subclass, and bind its methods",
			superclass->java_name);
		return NULL;
	}
	for (uint32_t i = 0; i < method_count; i++) {
		if (strcmp(methods[i].name, "finalize") == 0 && strcmp(methods[i].descriptor, "()V") == 0) {
			jb_env_fail(
				env, JB_ERROR_JNI, "Cannot override finalize() of a hosted class: it runs where PHP code cannot");
			return NULL;
		}
	}
	jb_class *class = add_class(title);
	class->origin = JB_ORIGIN_BUILT_IN;
	class->flags = JB_ACC_PUBLIC | JB_ACC_FINAL;
	class->is_from_php = true;
	class->superclass = superclass;
	class->interfaces = JB_ARENA_NEW(&jb_permanent, jb_class *, supertype_count);
	for (uint32_t i = 1; i < supertype_count; i++) {
		class->interfaces[class->interface_count++] = jb_class_at(supertypes[i]);
	}

	jb_field *callbacks = jb_field_add(class, JB_CALLBACKS_FIELD, "J", JB_ACC_PRIVATE | JB_ACC_SYNTHETIC);
	add_constructors(class);
	for (uint32_t i = 0; i < method_count; i++) {
		jb_method *method = jb_method_add(class, methods[i].name, methods[i].descriptor, JB_ACC_PUBLIC);
		method->upcall = (jb_php_function){callbacks, i};
	}
	return class;
}
