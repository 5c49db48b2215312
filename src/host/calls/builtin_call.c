#include "host/calls/builtin_call.h"

#include "host/classes/loader.h"
#include "host/classes/routine.h"
#include "host/env/errors.h"
#include "host/env/exceptions.h"
#include "host/env/lacks.h"

static zend_never_inline jb_class **find_parameter_classes(const jb_method *method)
{
	jb_class **classes = JB_ARENA_NEW(&jb_permanent, jb_class *, method->parameter_count);
	const char *type = method->member.descriptor + 1;

	for (uint32_t i = 0; i < method->parameter_count; i++, type = jb_descriptor_next(type)) {
		jb_class *class = method->parameters[i] == JB_TYPE_OBJECT ? jb_class_of_type_if_known(type) : NULL;
		classes[i] = class == jb_core.object ? NULL : class;
	}
	return classes;
}

/* `role` is the argument's number, or 0 for the receiver. */
static ZEND_COLD bool refuse(jb_env *env, const jb_method *method, uint32_t role, const jb_object *object)
{
	const char *class = object->class->java_name;
	char *text = role == 0
		? jb_format("an instance of %s has no method " JB_METHOD_FORMAT, class, JB_METHOD_PARTS(method))
		: jb_format("argument %u of " JB_METHOD_FORMAT " is an instance of %s", role, JB_METHOD_PARTS(method), class);

	if (env->activation && !env->frame.method) {
		jb_env_throw(env, "java/lang/VerifyError", JB_METHOD_FORMAT ": %s",
			JB_METHOD_PARTS(env->activation->routine->method), text);
	} else {
		jb_misuse(env, "%s", text);
	}
	free(text);
	return false;
}

static bool check_arguments(jb_env *env, jb_method *method, const jb_hosted_value *arguments)
{
	if (UNEXPECTED(!method->parameter_classes)) {
		method->parameter_classes = find_parameter_classes(method);
	}
	for (uint32_t i = 0; i < method->parameter_count; i++) {
		jb_class *class = method->parameter_classes[i];
		if (class && arguments[i].object && !jb_is_instance(arguments[i].object, class)) {
			return refuse(env, method, i + 1, arguments[i].object);
		}
	}
	return true;
}

static bool check_receiver(jb_env *env, const jb_method *method, const jb_object *self)
{
	return (method->member.flags & JB_ACC_STATIC) || jb_is_instance(self, method->member.owner)
		|| refuse(env, method, 0, self);
}

jb_hosted_value jb_builtin_run(jb_env *env, jb_method *method, jb_object *self, const jb_hosted_value *arguments)
{
	jb_builtin run = method->builtin ? method->builtin : jb_method_fallback(method);

	if (!run) {
		jb_lack_method(env, method);
		return JB_NOTHING;
	}
	if (!check_receiver(env, method, self) || (method->builtin && !check_arguments(env, method, arguments))) {
		return JB_NOTHING;
	}
	jb_hosted_value result = run(&(jb_builtin_call){env, method, self, arguments});
	return (jb_hosted_value){.primitive = jb_widen(method->member.type, result.primitive)};
}
