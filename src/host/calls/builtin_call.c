#include "host/calls/builtin_call.h"

#include "host/classes/loader.h"
#include "host/env/errors.h"
#include "java/text/mangle.h"

static ZEND_COLD void report_unbound(jb_env *env, const jb_method *method)
{
	jb_error error = {0};

	jb_fail(&error, JB_ERROR_LINK, JB_METHOD_FORMAT " has no implementation: ", JB_METHOD_PARTS(method));
	if (method->member.flags & JB_ACC_NATIVE) {
		smart_string symbol = {0};
		jb_mangle(&symbol, method->member.owner->name, method->member.name, NULL);
		jb_error_append(&error, "no loaded library registers it or exports %.*s", (int) symbol.len, symbol.c);
		smart_string_free_ex(&symbol, true);
	} else {
		jb_error_append(&error, "the host runs no bytecode");
	}
	jb_error_append(&error, ". Supply one with jnibridge_register_natives('%s', ['%s%s' => function ($self",
		method->member.owner->java_name, method->member.name, method->member.descriptor);
	for (uint32_t i = 1; i <= method->parameter_count; i++) {
		jb_error_append(&error, ", $argument%u", i);
	}
	jb_error_append(&error, ") { ... }])");
	if (method->is_constructor) {
		jb_error_append(&error, ", or make the object without a constructor, with jnibridge_alloc()");
	}
	jb_env_record(env, &error);
}

static bool check_arguments(jb_env *env, const jb_method *method, const jb_hosted_value *arguments)
{
	const char *type = method->member.descriptor + 1;

	for (uint32_t i = 0; i < method->parameter_count; i++, type = jb_descriptor_next(type)) {
		const jb_object *object = method->parameters[i] == JB_TYPE_OBJECT ? arguments[i].object : NULL;
		jb_class *class = object ? jb_class_of_type_if_known(type) : NULL;
		if (class && !jb_is_instance(object, class)) {
			return jb_misuse(env, "argument %u of " JB_METHOD_FORMAT " is an instance of %s", i + 1,
				JB_METHOD_PARTS(method), object->class->java_name);
		}
	}
	return true;
}

static bool check_receiver(jb_env *env, const jb_method *method, const jb_object *self)
{
	return (method->member.flags & JB_ACC_STATIC) || jb_is_instance(self, method->member.owner)
		|| jb_misuse(
			env, "an instance of %s has no method " JB_METHOD_FORMAT, self->class->java_name, JB_METHOD_PARTS(method));
}

jb_hosted_value jb_builtin_run(jb_env *env, const jb_method *method, jb_object *self, const jb_hosted_value *arguments)
{
	jb_builtin run = method->builtin ? method->builtin : jb_method_fallback(method);

	if (!run) {
		report_unbound(env, method);
		return JB_NOTHING;
	}
	if (!check_receiver(env, method, self) || (method->builtin && !check_arguments(env, method, arguments))) {
		return JB_NOTHING;
	}
	return run(&(jb_builtin_call){env, method, self, arguments});
}
