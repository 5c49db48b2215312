#include "host/bytecode/calls_out.h"

#include "host/bytecode/interpreter.h"
#include "host/env/references.h"
#include "host/libraries/native_call.h"

jb_method_runner *jb_any_method;

jb_hosted_value jb_call_out(jb_env *env, jb_method *method, const jb_site *site, const jb_hosted_value *registers)
{
	jb_hosted_value arguments[JB_MAX_PARAMETERS];
	const int32_t *places = site->arguments + (site->count - method->parameter_count);

	for (uint32_t i = 0; i < method->parameter_count; i++) {
		arguments[i] = registers[places[i]];
	}
	jb_object *self = places == site->arguments ? &method->member.owner->object : registers[site->arguments[0]].object;
	return jb_any_method(env, method, self, arguments);
}

jb_hosted_value jb_call_native(
	jb_env *env, const jb_method *method, void *function, const jb_site *site, const jb_hosted_value *registers)
{
	const int32_t *places = site->arguments + (site->count - method->parameter_count);
	jb_object *self = places == site->arguments ? &method->member.owner->object : registers[site->arguments[0]].object;
	const jb_prototype *prototype = method->prototype;
	const jb_caller caller = {env->frame, env->top};
	jvalue words[JB_NATIVE_WORDS];

	words[0].l = (jobject) jb_jni(env);
	words[1].l = jb_local_push(env, self, JB_TICKET_ARGUMENT);
	for (uint32_t i = 0; i < method->parameter_count; i++) {
		jb_hosted_value value = registers[places[i]];
		if (method->parameters[i] == JB_TYPE_OBJECT && value.object) {
			value.primitive.l = jb_local_push(env, value.object, JB_TICKET_ARGUMENT);
		}
		words[prototype->positions[i]] = value.primitive;
	}
	env->frame = (jb_frame){.base = env->top, .method = method};
	jb_unlock();
	jvalue result = prototype->call(prototype, function, words);
	jb_lock();
	return jb_leave_frame(env, &caller, method->member.type, result);
}
