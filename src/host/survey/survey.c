#include "host/survey/survey.h"

#include "host/classes/loader.h"
#include "host/classes/source.h"
#include "host/heap/lock.h"
#include "host/survey/needs.h"

typedef struct {
	jb_graph graph;
	const char *const *scope;
	uint32_t scope_count;
	bool *has_matched; /* for each name of the scope */
	size_t method_count; /* the graph's first nodes are the public methods */
} survey;

static bool is_in_scope(const survey *work, const char *name)
{
	bool is_within = work->scope_count == 0;

	for (uint32_t i = 0; i < work->scope_count; i++) {
		if (jb_starts_with(name, work->scope[i]) && strchr("/$", name[strlen(work->scope[i])])) {
			work->has_matched[i] = true;
			is_within = true;
		}
	}
	return is_within;
}

static bool is_public(jb_class *class)
{
	jb_nesting nesting = jb_class_nesting(class);
	return ((nesting.is_nested ? nesting.flags : class->flags) & JB_ACC_PUBLIC) != 0;
}

static bool add_class(void *context, const char *name, size_t length)
{
	survey *work = context;
	jb_class *class = is_in_scope(work, name) ? jb_class_load(name, false, &work->graph.error) : NULL;

	if (class && class->origin == JB_ORIGIN_CLASS_FILE && is_public(class)) {
		for (jb_hosted_member *member = class->members; member; member = member->next) {
			uint32_t flags = member->flags & (JB_ACC_PUBLIC | JB_ACC_ABSTRACT | JB_ACC_SYNTHETIC);
			if (flags == JB_ACC_PUBLIC && jb_member_is_method(member) && !jb_as_method(member)->inherited) {
				jb_graph_member(&work->graph, member, JB_SURVEY_USE);
				work->method_count++;
			}
		}
	}
	return !work->graph.error.kind;
}

static bool add_classes(survey *work)
{
	jb_error *error = &work->graph.error;

	if (jb_host_classpath.count == 0) {
		return jb_fail(error, JB_ERROR_LINK, "The host has no class path. Give one to jnibridge_load_library()");
	}
	work->has_matched = JB_ARENA_NEW(&work->graph.arena, bool, work->scope_count);
	jb_classpath_visit(&jb_host_classpath, add_class, work);
	for (uint32_t i = 0; i < work->scope_count && !error->kind; i++) {
		if (!work->has_matched[i]) {
			char *name = jb_replace_character(jb_arena_text(&work->graph.arena, work->scope[i]), '/', '.');
			jb_fail(error, JB_ERROR_LINK, "The class path has no class or package %s", name);
		}
	}
	return !error->kind;
}

static const char *name_of(jb_arena *arena, const jb_hosted_member *member)
{
	const char *name = jb_arena_join(arena, member->owner->java_name, ".", member->name);
	return jb_member_is_method(member) ? jb_arena_join(arena, name, member->descriptor, "") : name;
}

static jb_verdict verdict_on(jb_arena *arena, const jb_survey_node *node)
{
	const jb_hosted_member *method = node->member;
	const jb_survey_node *cause = node->cause;
	jb_verdict verdict = {.class_name = method->owner->name,
		.name = method->name,
		.descriptor = method->descriptor,
		.is_static = (method->flags & JB_ACC_STATIC) != 0};

	if (cause) {
		verdict.lacked = cause->member ? name_of(arena, cause->member) : cause->name;
		verdict.kind = cause->member && jb_class_is_jdk(cause->member->owner) ? JB_MISSING_JDK : cause->kind;
		verdict.needer = name_of(arena, node->needer ? node->needer : method);
		verdict.is_certain = node->is_certain;
	}
	return verdict;
}

static jb_verdict *list_verdicts(survey *work)
{
	jb_verdict *verdicts = JB_ARENA_NEW(&work->graph.arena, jb_verdict, work->method_count);
	const jb_survey_node *node = work->graph.first;

	for (size_t i = 0; i < work->method_count; i++, node = node->next) {
		verdicts[i] = verdict_on(&work->graph.arena, node);
	}
	return verdicts;
}

bool jb_host_survey(const char *const *scope, uint32_t count, jb_verdict_visitor visit, void *context, jb_error *error)
{
	survey work = {.scope = scope, .scope_count = count};

	jb_lock();
	bool has_succeeded = add_classes(&work) && jb_needs_find(&work.graph);
	const jb_verdict *verdicts = has_succeeded ? list_verdicts(&work) : NULL;
	jb_unlock();

	for (size_t i = 0; has_succeeded && i < work.method_count; i++) {
		visit(context, &verdicts[i]);
	}
	*error = work.graph.error;
	jb_graph_free(&work.graph);
	return has_succeeded;
}
