#include "host/check/check.h"

#include "host/check/guarded_copy.h"
#include "host/classes/loader.h"
#include "host/env/errors.h"
#include "host/env/references.h"

/* Beyond these, references count as leaked. They are the limits that Android has enforced. */
#define MAX_LOCALS 512
#define MAX_GLOBALS 51200

static size_t global_count;

static const char *name_of_type(jb_type type)
{
	return type == JB_TYPE_OBJECT ? "an object" : jb_types[type].keyword;
}

/* A class that nothing defines has no say. */
static void check_value(jb_env *env, jobject reference, const char *type, const char *role)
{
	const jb_object *object = jb_peek(env, reference);
	jb_class *class = object ? jb_class_of_type_if_known(type) : NULL;

	if (class && !jb_class_may_be_subtype(object->class, class)) {
		jb_wrong_object(env, object, role, class->java_name);
	}
}

static void check_text(jb_env *env, const char *text)
{
	size_t length = text ? strlen(text) : 0;

	if (length > 0 && !jb_text_is_modified_utf8(text, length)) {
		bool is_standard = jb_text_is_utf8(text, length);
		jb_misuse(env, "the text is not modified UTF-8%s",
			is_standard ? ", which writes a character beyond U+FFFF as two surrogates" : "");
	}
}

static void check_class_has(jb_env *env, jclass reference, const jb_hosted_member *member)
{
	jb_object *object = jb_peek(env, reference);
	jb_class *class = object && object->class == jb_core.class ? (jb_class *) object : NULL;

	if (class && !jb_class_may_be_subtype(class, member->owner)) {
		jb_misuse(env, "the class %s has no member %s.%s", class->java_name, member->owner->java_name, member->name);
	}
}

static void check_field(jb_env *env, const jb_observation *call)
{
	const jb_field *field = jb_as_field(jb_operand_member(call->operands[1]));
	jb_type type = JB_TYPE_IN(call->traits);

	if (!field) {
		return;
	}
	if (field->member.type != type) {
		jb_misuse(env, "the field %s.%s holds %s, not %s", field->member.owner->java_name, field->member.name,
			name_of_type(field->member.type), name_of_type(type));
	} else if (type == JB_TYPE_OBJECT && (call->traits & JB_SETS_FIELD)) {
		check_value(env, JB_OPERAND_AS(jobject, call->operands[2]), field->member.descriptor, "the value");
	}
	if (call->traits & JB_STATIC) {
		check_class_has(env, JB_OPERAND_AS(jclass, call->operands[0]), &field->member);
	}
}

static void check_call(jb_env *env, const jb_observation *call)
{
	const jb_method *method = jb_as_method(jb_operand_member(call->operands[call->count - 1]));
	jb_type type = JB_TYPE_IN(call->traits);

	if (!method) {
		return;
	}
	if (method->member.type != type && !(call->traits & JB_CONSTRUCTS)) {
		jb_misuse(env, "the method " JB_METHOD_FORMAT " returns %s, not %s", JB_METHOD_PARTS(method),
			name_of_type(method->member.type), name_of_type(type));
	}
	if (call->count > 2 || (call->traits & JB_STATIC)) {
		check_class_has(env, JB_OPERAND_AS(jclass, call->operands[call->count - 2]), &method->member);
	}
	const char *parameter = method->member.descriptor + 1;
	for (uint32_t i = 0; call->arguments && i < method->parameter_count; i++) {
		if (method->parameters[i] == JB_TYPE_OBJECT) {
			check_value(env, call->arguments[i].l, parameter, "an argument");
		}
		parameter = jb_descriptor_next(parameter);
	}
}

static void check_write(jb_env *env, jarray reference)
{
	const jb_object *object = jb_peek(env, reference);

	if (object && object->class->shape.layout == JB_LAYOUT_PRIMITIVE_ARRAY && ((const jb_array *) object)->lent) {
		jb_report_lost_write(env);
	}
}

void jb_check_before(jb_env *env, const jb_observation *call)
{
	if (env->pending && !(call->traits & JB_WHILE_PENDING)) {
		jb_misuse(env, "called with an exception pending (%s)", env->pending->class->java_name);
	}
	if (env->watch.call.critical_sections > 0 && !(call->traits & JB_CRITICAL)) {
		jb_misuse(env, "called inside a critical section");
	}
	for (uint32_t i = 0; i < call->count && !(call->traits & JB_RELEASES); i++) {
		if (call->operands[i].kind == JB_OPERAND_TEXT) {
			check_text(env, JB_OPERAND_AS(const char *, call->operands[i]));
		}
	}
	if (call->traits & (JB_GETS_FIELD | JB_SETS_FIELD)) {
		check_field(env, call);
	} else if (call->traits & JB_CALLS) {
		check_call(env, call);
	} else if (call->traits & JB_WRITES_ARRAY) {
		check_write(env, JB_OPERAND_AS(jarray, call->operands[0]));
	} else if ((call->traits & JB_DELETES_GLOBAL) && global_count > 0 && JB_OPERAND_AS(jobject, call->operands[0])) {
		global_count--;
	}
}

static void check_local_count(jb_env *env)
{
	jb_watched_call *native = &env->watch.call;
	size_t allowed = MAX_LOCALS + native->reserved_locals;
	size_t count = 0;

	if (env->top - native->base <= allowed || env->failed) {
		return;
	}
	for (uint32_t i = native->base; i < env->top; i++) {
		count += jb_ticket_is_local((void *) env->locals[i].ticket);
	}
	if (count > allowed) {
		jb_misuse(env, "more than %zu local references are live; delete them, or call EnsureLocalCapacity", allowed);
		native->reserved_locals = JB_TICKET_LIMIT;
	}
}

void jb_check_after(jb_env *env, jb_observation *call)
{
	jb_watched_call *native = &env->watch.call;

	if (call->traits & JB_ACQUIRES) {
		jb_guarded_copy_hand_out(env, call);
	} else if ((call->traits & JB_RESERVES_LOCALS) && JB_OPERAND_AS(jint, call->result) == JNI_OK) {
		size_t wanted = env->top - native->base + (size_t) JB_OPERAND_AS(jint, call->operands[0]);
		native->reserved_locals = MAX(native->reserved_locals, wanted > MAX_LOCALS ? wanted - MAX_LOCALS : 0);
	} else if ((call->traits & JB_ADDS_GLOBAL) && JB_OPERAND_AS(jobject, call->result)) {
		jb_guarded_copies_keep(env, jb_peek(env, JB_OPERAND_AS(jobject, call->result)));
		if (++global_count > MAX_GLOBALS) {
			jb_misuse(env, "more than %d global references have been made and not deleted", MAX_GLOBALS);
			global_count = 0;
		}
	} else if (call->result.kind == JB_TYPE_OBJECT) {
		check_local_count(env);
	}
}

void jb_check_pointers(jb_env *env)
{
	const jb_watched_call *native = &env->watch.call;
	const char *function = native->unreleased_pointers > 0 ? jb_guarded_copies_disown(env, native->level) : NULL;

	if (function) {
		env->function = function;
		jb_misuse(env, "the pointer was never released");
	}
}

void jb_check_return(jb_env *env, jvalue result)
{
	const jb_method *method = env->frame.method;

	jb_check_pointers(env);
	if (env->frame.base != env->watch.call.base) {
		env->function = "PushLocalFrame";
		jb_misuse(env, "there is no matching PopLocalFrame");
	}
	if (method && method->member.type == JB_TYPE_OBJECT && !env->pending) {
		env->function = "Returning";
		check_value(env, result.l, jb_descriptor_result(method->member.descriptor), "the result");
	}
}
