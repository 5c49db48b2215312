/* java.lang.reflect.Method, Constructor and Field: each object holds the ID of its member. */

#include "host/builtins/builtins.h"
#include "host/classes/loader.h"
#include "host/classes/source.h"
#include "host/env/arrays.h"
#include "host/env/errors.h"
#include "host/env/strings.h"

#define METHOD "java/lang/reflect/Method"
#define CONSTRUCTOR "java/lang/reflect/Constructor"
#define FIELD "java/lang/reflect/Field"
#define ID_FIELD "member$id"

static jb_hosted_value *id_slot(jb_object *object)
{
	jb_field *field = zend_hash_str_find_ptr(&object->class->members_by_name, ZEND_STRL(ID_FIELD));

	return field && jb_class_is_jdk(object->class) ? jb_instance_slot(object, field) : NULL;
}

/* NULL unless the object stands for a member of that kind. */
static jb_hosted_member *member_of(jb_object *object, jb_ticket_kind kind)
{
	const jb_hosted_value *id = id_slot(object);
	return id ? jb_member_by_id((void *) (uintptr_t) id->j, kind) : NULL;
}

jb_object *jb_reflect(jb_hosted_member *member)
{
	const char *name = FIELD;

	if (jb_member_is_method(member)) {
		name = jb_as_method(member)->is_constructor ? CONSTRUCTOR : METHOD;
	}
	jb_object *object = jb_instance_new(jb_jdk_class_named(name));
	id_slot(object)->j = (jlong) (uintptr_t) member->id;
	return object;
}

jobject jb_to_reflected(jb_env *env, jb_ticket_kind kind, jclass class, const void *id)
{
	jb_hosted_member *member = jb_require_class(env, class) ? jb_require_member(env, id, kind) : NULL;
	return member ? jb_local_adopt(env, jb_reflect(member)) : NULL;
}

void *jb_from_reflected(jb_env *env, jb_ticket_kind kind, jobject reference)
{
	jb_object *object = jb_require(env, reference, "the object");
	const jb_hosted_member *member = object ? member_of(object, kind) : NULL;

	if (object && !member) {
		jb_wrong_object(
			env, object, "the object", kind == JB_TICKET_METHOD ? "a reflected method" : "a reflected field");
	}
	return member ? member->id : NULL;
}

jb_hosted_member *jb_reflected_member(const jb_builtin_call *call)
{
	bool is_field = strcmp(call->self->class->name, FIELD) == 0;
	jb_hosted_member *member = member_of(call->self, is_field ? JB_TICKET_FIELD : JB_TICKET_METHOD);

	if (!member) {
		jb_misuse(call->env, "the %s stands for no member", call->self->class->java_name);
	}
	return member;
}

static jb_object *class_of_type(jb_env *env, const char *type)
{
	jb_error error = {0};
	jb_class *class = jb_class_of_type(type, true, &error);

	if (!class) {
		jb_fail(&error, JB_ERROR_LINK, "There is no class for the type %s", type);
		jb_env_record(env, &error);
	}
	return jb_retain((jb_object *) class);
}

static jb_hosted_value get_name(const jb_builtin_call *call)
{
	const jb_hosted_member *member = jb_reflected_member(call);

	if (!member) {
		return JB_NOTHING;
	}
	const char *name = strcmp(member->name, JB_CONSTRUCTOR) == 0 ? member->owner->java_name : member->name;
	return jb_hosted_object(jb_string_from_text(call->env, name));
}

static jb_hosted_value get_declaring_class(const jb_builtin_call *call)
{
	const jb_hosted_member *member = jb_reflected_member(call);
	return jb_hosted_object(member ? jb_retain(&member->owner->object) : NULL);
}

static jb_hosted_value get_modifiers(const jb_builtin_call *call)
{
	const jb_hosted_member *member = jb_reflected_member(call);
	return jb_result(call, member ? member->flags & ~JB_MEMBER_EITHER : 0);
}

static jb_hosted_value get_signature(const jb_builtin_call *call)
{
	const jb_hosted_member *member = jb_reflected_member(call);
	return jb_hosted_object(member && member->signature ? jb_string_from_text(call->env, member->signature) : NULL);
}

static jb_hosted_value get_type(const jb_builtin_call *call)
{
	const jb_hosted_member *member = jb_reflected_member(call);

	if (!member) {
		return JB_NOTHING;
	}
	const char *type = jb_member_is_method(member) ? jb_descriptor_result(member->descriptor) : member->descriptor;
	return jb_hosted_object(class_of_type(call->env, type));
}

static jb_hosted_value get_parameter_count(const jb_builtin_call *call)
{
	const jb_method *method = jb_as_method(jb_reflected_member(call));
	return jb_result(call, method ? method->parameter_count : 0);
}

static jb_hosted_value get_parameter_types(const jb_builtin_call *call)
{
	const jb_method *method = jb_as_method(jb_reflected_member(call));

	if (!method) {
		return JB_NOTHING;
	}
	jb_object *types = jb_array_new(call->env, jb_class_array_of(jb_core.class), method->parameter_count);
	const char *type = method->member.descriptor + 1;
	for (uint32_t i = 0; i < method->parameter_count; i++, type = jb_descriptor_next(type)) {
		((jb_object_array *) types)->elements[i] = class_of_type(call->env, type);
	}
	if (call->env->pending) {
		jb_store(&types, NULL);
	}
	return jb_hosted_object(types);
}

static jb_hosted_value get_exception_names(const jb_builtin_call *call)
{
	const jb_method *method = jb_as_method(jb_reflected_member(call));
	smart_string names = {0};

	if (method) {
		jb_append_declared_exceptions(&names, method);
	}
	return jb_hosted_object(jb_string_from_builder(call->env, &names));
}

static jb_hosted_value equals(const jb_builtin_call *call)
{
	jb_object *other = call->arguments[0].object;
	return jb_result(call, other && other->class == call->self->class && id_slot(other)->j == id_slot(call->self)->j);
}

static jb_hosted_value hash_code(const jb_builtin_call *call)
{
	return jb_result(call, id_slot(call->self)->j);
}

void jb_install_reflected_member(jb_class *class)
{
	static const jb_builtin_method common[] = {
		{"getName", "()" JB_STRING, get_name, 0},
		{"getDeclaringClass", "()" JB_CLASS, get_declaring_class, 0},
		{"genericSignature", "()" JB_STRING, get_signature, 0},
		{"getModifiers", "()I", get_modifiers, 0},
		{"equals", "(" JB_OBJECT ")Z", equals, 0},
		{"hashCode", "()I", hash_code, 0},
	};
	static const jb_builtin_method executable[] = {
		{"exceptionNames", "()" JB_STRING, get_exception_names, 0},
		{"getParameterCount", "()I", get_parameter_count, 0},
		{"getParameterTypes", "()[" JB_CLASS, get_parameter_types, 0},
	};
	bool is_field = strcmp(class->name, FIELD) == 0;

	jb_field_add(class, ID_FIELD, "J", JB_ACC_PRIVATE | JB_ACC_SYNTHETIC);
	jb_add_builtins(class, common, JB_COUNT(common));
	jb_add_builtins(class, executable, is_field ? 0 : JB_COUNT(executable));
	if (is_field) {
		jb_install_field_access(class);
	}
	if (strcmp(class->name, CONSTRUCTOR) != 0) {
		jb_add_builtin(class, &(jb_builtin_method){is_field ? "getType" : "getReturnType", "()" JB_CLASS, get_type, 0});
	}
}
