#include "host/bytecode/loaders.h"

#include "host/classes/loader.h"
#include "host/classes/source.h"

/* How many loaders may call one another. */
#define MOST_DEPTH 6

jb_hosted_member *jb_member_named(jb_member_reference reference, bool may_be_of_jdk)
{
	jb_arena arena = {0};
	jb_error ignored = {0};
	jb_class *class =
		jb_class_load(jb_arena_copy(&arena, reference.owner.bytes, reference.owner.length), false, &ignored);
	jb_hosted_member *member = NULL;

	if (class && (may_be_of_jdk || !jb_class_is_jdk(class))) {
		member = jb_member_find(class, jb_arena_copy(&arena, reference.name.bytes, reference.name.length),
			jb_arena_copy(&arena, reference.descriptor.bytes, reference.descriptor.length), JB_MEMBER_EITHER);
	}
	jb_error_clear(&ignored);
	jb_arena_free(&arena);
	return member;
}

static bool is_load(jb_member_reference called)
{
	return (JB_SLICE_IS(called.owner, "java/lang/System") || JB_SLICE_IS(called.owner, "java/lang/Runtime"))
		&& (JB_SLICE_IS(called.name, "load") || JB_SLICE_IS(called.name, "loadLibrary"));
}

static bool is_call(jb_opcode opcode)
{
	return opcode >= JB_OP_INVOKEVIRTUAL && opcode <= JB_OP_INVOKEINTERFACE;
}

static bool may_be_loader(jb_member_reference method)
{
	return !JB_SLICE_IS(method.name, JB_CONSTRUCTOR)
		&& (jb_slice_ends_with(method.descriptor, JB_SLICE(")V"))
			|| jb_slice_ends_with(method.descriptor, JB_SLICE(")Z")));
}

bool jb_loads_directly(jb_method *method)
{
	jb_constant_use use = {0};
	jb_code code;

	if (method->loading == JB_LOADING_UNKNOWN) {
		method->loading = JB_LOADING_NOT_DIRECT;
		bool has_code = method->bytecode.source && jb_method_code(method, &code, NULL);
		while (has_code && jb_code_next_use(&code, &use, NULL)) {
			if (is_call(use.opcode) && is_load(jb_constant_member(code.file, use.index))) {
				method->loading = JB_LOADING_DIRECT;
			}
		}
	}
	return method->loading == JB_LOADING_DIRECT;
}

static bool is_loader(jb_method *method, uint32_t depth);

static bool calls_loader(const jb_class_file *file, uint32_t constant, uint32_t depth)
{
	jb_member_reference called = jb_constant_member(file, constant);

	if (is_load(called) || !may_be_loader(called)) {
		return is_load(called);
	}
	jb_method *method = jb_as_method(jb_member_named(called, false));
	return method && is_loader(method, depth + 1);
}

static bool does_other_work(const jb_class_file *file, const jb_constant_use *use)
{
	if (use->opcode == JB_OP_PUTFIELD) {
		return !JB_SLICE_IS(jb_constant_member(file, use->index).descriptor, "Z");
	}
	const jb_method *method =
		is_call(use->opcode) ? jb_as_method(jb_member_named(jb_constant_member(file, use->index), false)) : NULL;
	return method && (method->member.flags & JB_ACC_NATIVE) && method->parameter_count > 0;
}

static bool is_loader(jb_method *method, uint32_t depth)
{
	jb_member_reference own = {.name = jb_slice_of(method->member.name)};
	jb_constant_use use = {0};
	jb_code code;

	own.descriptor = jb_slice_of(method->member.descriptor);
	if (depth > MOST_DEPTH || method->is_no_loader || !may_be_loader(own) || !method->bytecode.source
		|| !jb_method_code(method, &code, NULL)) {
		return false;
	}
	bool loads = jb_loads_directly(method);
	bool may_delegate = method->parameter_count == 0;

	/* This ends a search that comes back here, and stays unless it is one. */
	method->is_no_loader = true;
	while ((loads || may_delegate) && jb_code_next_use(&code, &use, NULL)) {
		if (does_other_work(code.file, &use)) {
			return false;
		}
		loads = loads || (is_call(use.opcode) && calls_loader(code.file, use.index, depth));
	}
	method->is_no_loader = !loads;
	return loads;
}

bool jb_is_loader(jb_method *method)
{
	return is_loader(method, 0);
}

/* As a word of its own, which it is not in "upload". */
static bool mentions_load(const char *name)
{
	return jb_starts_with(name, "load") || strstr(name, "_load") || strstr(name, "Load");
}

bool jb_is_plainly_loader(jb_method *method)
{
	const char *class_name = method->member.owner->name;
	const char *slash = strrchr(class_name, '/');

	return mentions_load(method->member.name) || mentions_load(slash ? slash + 1 : class_name)
		|| (method->parameter_count == 0 && jb_loads_directly(method));
}

static jb_member_reference called_by(const jb_routine *routine, const jb_site *site)
{
	return jb_constant_member(jb_source_file(routine->method->bytecode.source), site->constant);
}

jb_step *jb_next_load(const jb_routine *routine, jb_step *step)
{
	const jb_class_file *file = jb_source_file(routine->method->bytecode.source);

	while (++step < routine->steps + routine->step_count - 1) {
		const jb_site *site = jb_call_site_of(step);
		if (site && is_call(site->opcode) && site->depth == site->count && calls_loader(file, site->constant, 0)) {
			return step;
		}
	}
	return NULL;
}

bool jb_is_bare_call(const jb_routine *routine, const jb_step *step)
{
	const jb_site *site = jb_call_site_of(step);
	return site && site->opcode == JB_OP_INVOKESTATIC && JB_SLICE_IS(called_by(routine, site).descriptor, "()V");
}

bool jb_call_passes_arguments(const jb_routine *routine, const jb_step *step)
{
	return called_by(routine, step->site).descriptor.bytes[1] != ')';
}

bool jb_call_gives_truth(const jb_routine *routine, const jb_step *step)
{
	return jb_slice_ends_with(called_by(routine, step->site).descriptor, JB_SLICE(")Z"));
}
