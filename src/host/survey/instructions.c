#include "host/survey/instructions.h"

#include "host/bytecode/bootstrap.h"
#include "host/bytecode/call_sites.h"
#include "host/classes/invention.h"
#include "host/classes/loader.h"
#include "host/classes/source.h"

typedef struct {
	jb_graph *graph;
	const jb_class *user;
	const jb_class_file *file;
	jb_arena arena;
} resolving;

static char *terminated(resolving *work, jb_slice text)
{
	return jb_arena_copy(&work->arena, text.bytes, text.length);
}

static jb_survey_node *lack_class(resolving *work, jb_missing kind, const char *name)
{
	size_t dimensions = strspn(name, "[");
	const char *element = dimensions > 0 && name[dimensions] == 'L' ? name + dimensions + 1 : name;
	char *dotted = jb_replace_character(jb_arena_copy(&work->arena, element, strcspn(element, ";")), '/', '.');

	return jb_graph_lack(work->graph, kind, dotted);
}

static jb_survey_node *lack_member(resolving *work, jb_missing kind, jb_member_reference member)
{
	const char *owner = jb_replace_character(terminated(work, member.owner), '/', '.');
	const char *name = jb_arena_join(&work->arena, owner, ".", terminated(work, member.name));
	const char *descriptor = terminated(work, member.descriptor);

	return jb_graph_lack(
		work->graph, kind, jb_arena_join(&work->arena, name, *descriptor == '(' ? descriptor : "", ""));
}

/* Gives the lack, or NULL and the class. */
static jb_survey_node *resolve_class(resolving *work, jb_slice text, jb_class **class)
{
	const char *name = terminated(work, text);
	bool is_for_jdk = jb_class_is_jdk(work->user);
	jb_error error = {0};

	if (!is_for_jdk && jb_is_private_jdk_class(name)) {
		return lack_class(work, JB_MISSING_JDK, name);
	}
	*class = is_for_jdk ? jb_class_load_for_jdk(name) : jb_class_load(name, false, &error);
	if (error.kind) {
		jb_fail(&work->graph->error, error.kind, "%s", error.message);
		jb_error_clear(&error);
	}
	return *class ? NULL : lack_class(work, JB_MISSING_CLASS, name);
}

/* A stand-in counts as missing, or else the answer would depend on whether something had asked for it before. */
static jb_survey_node *class_target(resolving *work, jb_slice name)
{
	jb_class *class = NULL;
	jb_survey_node *lack = resolve_class(work, name, &class);

	return !lack && class->origin == JB_ORIGIN_STAND_IN ? lack_class(work, JB_MISSING_CLASS, class->name) : lack;
}

static jb_survey_node *member_target(resolving *work, jb_member_reference reference, bool is_static)
{
	jb_class *class = NULL;
	jb_survey_node *lack = resolve_class(work, reference.owner, &class);

	if (lack) {
		return lack;
	}
	jb_hosted_member *member = jb_member_resolve(
		class, terminated(work, reference.name), terminated(work, reference.descriptor), is_static ? JB_ACC_STATIC : 0);
	if (!member) {
		return lack_member(work, jb_class_is_jdk(class) ? JB_MISSING_JDK : JB_MISSING_MEMBER, reference);
	}
	if (jb_member_is_method(member) || is_static) {
		return jb_graph_member(work->graph, member, JB_SURVEY_USE);
	}
	if (member->owner->origin == JB_ORIGIN_STAND_IN) {
		return lack_class(work, JB_MISSING_CLASS, member->owner->name);
	}
	return member->owner->origin == JB_ORIGIN_JDK ? lack_member(work, JB_MISSING_JDK, reference) : NULL;
}

static jb_survey_node *call_site_target(resolving *work, uint16_t constant)
{
	jb_bootstrap bootstrap = jb_bootstrap_read(work->file, constant);
	jb_member_reference body;

	if (bootstrap.failed) {
		jb_fail(&work->graph->error, JB_ERROR_FORMAT, "The class %s is damaged: the call site of %.*s is malformed",
			work->user->java_name, JB_SLICE_ARGUMENTS(bootstrap.site.name));
		return NULL;
	}
	if (!jb_call_site_is_known(work->file, constant)) {
		bootstrap.method.descriptor = JB_SLICE("");
		return lack_member(work, JB_MISSING_BOOTSTRAP, bootstrap.method);
	}
	if (!JB_SLICE_IS(bootstrap.method.owner, "java/lang/invoke/LambdaMetafactory")) {
		return NULL;
	}
	int kind = jb_bootstrap_handle(&bootstrap, JB_LAMBDA_BODY, &body);
	return kind >= JB_HANDLE_INVOKE_VIRTUAL ? member_target(work, body, kind == JB_HANDLE_INVOKE_STATIC) : NULL;
}

static jb_survey_node *target_of(resolving *work, jb_opcode opcode, uint16_t constant)
{
	jb_constant_tag tag = jb_constant_tag_at(work->file, constant);

	if (tag == JB_CONSTANT_CLASS) {
		return class_target(work, jb_constant_text(work->file, constant));
	}
	if (tag == JB_CONSTANT_INVOKE_DYNAMIC) {
		return call_site_target(work, constant);
	}
	if (!jb_constant_is_member(tag)) {
		return tag >= JB_CONSTANT_METHOD_HANDLE ? lack_class(work, JB_MISSING_JDK, "the constants of java.lang.invoke")
												: NULL;
	}
	if (jb_site_is_dynamic(work->file, &(jb_site){.opcode = (uint8_t) opcode, .constant = constant})) {
		return NULL;
	}
	bool is_static = opcode <= JB_OP_PUTSTATIC || opcode == JB_OP_INVOKESTATIC;
	return member_target(work, jb_constant_member(work->file, constant), is_static);
}

jb_survey_node *jb_instruction_target(jb_graph *graph, const jb_method *user, jb_opcode opcode, uint16_t constant)
{
	resolving work = {graph, user->member.owner, jb_source_file(user->bytecode.source), {0}};
	jb_survey_node *target = target_of(&work, opcode, constant);

	jb_arena_free(&work.arena);
	return target;
}
