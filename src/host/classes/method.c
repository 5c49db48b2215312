#include "host/classes/method.h"

jb_method *jb_method_new(jb_class *class, const char *name, const char *descriptor, uint32_t flags)
{
	jb_method *method = jb_member_new(class, sizeof(jb_method), name, descriptor, flags);
	uint8_t *types = JB_ARENA_NEW(&jb_permanent, uint8_t, jb_descriptor_parameter_count(descriptor));

	for (const char *type = descriptor + 1; *type != ')'; type = jb_descriptor_next(type)) {
		method->has_references |= jb_type_of(type) == JB_TYPE_OBJECT;
		types[method->parameter_count++] = (uint8_t) jb_type_of(type);
	}
	method->parameters = types;
	method->has_references |= method->member.type == JB_TYPE_OBJECT;
	method->returns_string = strcmp(jb_descriptor_result(descriptor), "Ljava/lang/String;") == 0;
	method->is_constructor = strcmp(name, JB_CONSTRUCTOR) == 0;
	return method;
}

jb_method *jb_method_add(jb_class *class, const char *name, const char *descriptor, uint32_t flags)
{
	jb_method *method = jb_method_new(class, name, descriptor, flags);

	jb_member_add(&method->member);
	return method;
}

jb_builtin jb_method_fallback(const jb_method *method)
{
	if (method->member.owner->source || !jb_class_is_subtype(method->member.owner, jb_core.throwable)
		|| (method->member.flags & (JB_ACC_NATIVE | JB_ACC_STATIC))) {
		return NULL;
	}
	/* One built-in serves every constructor, whatever its parameters. */
	const char *descriptor = method->is_constructor ? "()V" : method->member.descriptor;
	const jb_method *inherited =
		jb_as_method(jb_member_declared(jb_core.throwable, method->member.name, descriptor, 0));
	return inherited && inherited->parameter_count == 0 ? inherited->builtin : NULL;
}
