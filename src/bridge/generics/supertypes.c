#include "bridge/generics/supertypes.h"

#include "bridge/classes/known.h"

static jb_mirror *class_of(jb_generic *generic)
{
	return generic && !generic->marker && !EG(exception) ? jb_static_type_mirror(&generic->type) : NULL;
}

/* A class with no signature gives its supertypes no arguments, but they may give some to theirs. */
static jb_generic *through_ancestors(const jb_mirror *mirror, jb_mirror *supertype)
{
	jb_lineage ancestors = mirror->ancestors;

	for (uint32_t i = 1; i < ancestors.count; i++) {
		jb_mirror *ancestor = ancestors.mirrors[i];
		if (ancestor->signature && jb_mirror_extends(ancestor, supertype)) {
			return jb_generic_as(jb_generic_raw(ancestor), supertype);
		}
	}
	return NULL;
}

static jb_generic *through_signature(const jb_generic *generic, jb_mirror *mirror, jb_mirror *supertype)
{
	jb_scope scope;

	jb_scope_of_class(&scope, mirror);
	for (uint32_t i = 0; i < scope.count; i++) {
		scope.variables[i].type = jb_generic_argument(generic, i);
	}
	jb_scope_use_bounds(&scope);
	for (const char *cursor = scope.rest; cursor && *cursor;) {
		jb_generic *direct = jb_signature_read(&scope, &cursor);
		jb_mirror *ancestor = class_of(direct);
		bool is_ancestor = ancestor && ancestor != mirror && jb_mirror_extends(mirror, ancestor);
		jb_generic *found = is_ancestor ? jb_generic_as(direct, supertype) : NULL;
		if (found && found->count > 0) {
			return found;
		}
	}
	return NULL;
}

jb_generic *jb_generic_as(jb_generic *generic, jb_mirror *supertype)
{
	jb_mirror *mirror = class_of(generic);

	if (!mirror || !jb_mirror_extends(mirror, supertype)) {
		return NULL;
	}
	if (mirror == supertype) {
		return generic;
	}
	return mirror->signature ? through_signature(generic, mirror, supertype) : through_ancestors(mirror, supertype);
}

static jb_contents find_contents(jb_generic *generic, const jb_mirror *mirror)
{
	static const struct {
		jb_trait trait;
		jb_known_class class;
	} holders[] = {
		{JB_TRAIT_MAP, JB_KNOWN_MAP},
		{JB_TRAIT_ITERABLE, JB_KNOWN_ITERABLE},
		{JB_TRAIT_ITERATOR, JB_KNOWN_ITERATOR},
		{JB_TRAIT_ENUMERATION, JB_KNOWN_ENUMERATION},
		{JB_TRAIT_STREAM, JB_KNOWN_STREAM},
	};

	for (size_t i = 0; i < JB_COUNT(holders); i++) {
		jb_mirror *holder =
			jb_mirror_has(mirror, holders[i].trait) ? jb_known_mirror(mirror->vm, holders[i].class) : NULL;
		const jb_generic *held = holder ? jb_generic_as(generic, holder) : NULL;
		if (held && holders[i].trait == JB_TRAIT_MAP) {
			return (jb_contents){.key = jb_generic_argument(held, 0), .element = jb_generic_argument(held, 1)};
		}
		if (holder) {
			return (jb_contents){.element = jb_generic_argument(held, 0)};
		}
	}
	return (jb_contents){0};
}

const jb_contents *jb_generic_contents(jb_generic *generic)
{
	static const jb_contents unknown;

	if (generic && generic->contents) {
		return generic->contents;
	}
	const jb_mirror *mirror = class_of(generic);
	if (!mirror) {
		return &unknown;
	}
	jb_contents found = find_contents(generic, mirror);
	if (mirror->element) {
		found.element = jb_generic_argument(generic, 0);
	}
	if (EG(exception)) {
		return &unknown;
	}
	generic->contents = JB_ARENA_NEW(&mirror->vm->arena, jb_contents, 1);
	*generic->contents = found;
	return generic->contents;
}

void jb_scope_match(jb_scope *scope, jb_generic *pattern, jb_generic *known)
{
	if (!pattern || !known) {
		return;
	}
	if (pattern->marker > 0 && pattern->marker <= scope->count && !scope->variables[pattern->marker - 1].type) {
		scope->variables[pattern->marker - 1].type = known;
	}
	if (pattern->count == 0) {
		return;
	}
	if (jb_generic_is_array(pattern)) {
		const jb_mirror *array = class_of(known);
		jb_mirror *component = array && array->element && array->element->type == JB_TYPE_OBJECT
			? jb_static_type_mirror(array->element)
			: NULL;
		jb_scope_match(scope, pattern->arguments[0], component ? jb_generic_raw(component) : NULL);
		return;
	}
	jb_mirror *shared = class_of(pattern);
	const jb_generic *alike = shared ? jb_generic_as(known, shared) : NULL;
	for (uint32_t i = 0; i < pattern->count; i++) {
		jb_scope_match(scope, pattern->arguments[i], jb_generic_argument(alike, i));
	}
}

void jb_scope_learn(jb_scope *scope, jb_mirror *owner, jb_generic *instance)
{
	jb_generic *markers[JB_MAX_TYPE_ARGUMENTS];
	jb_lineage ancestors = owner->ancestors;
	jb_mirror *instance_class = scope->count > 0 ? class_of(instance) : NULL;

	if (!instance_class) {
		return;
	}
	for (uint32_t i = 0; i < scope->count; i++) {
		markers[i] = jb_generic_marker(owner->vm, i);
	}
	jb_generic *marked =
		jb_generic_new(owner->vm, jb_slice_of(owner->type.descriptor), owner->id, markers, scope->count);
	for (uint32_t i = 0; i < ancestors.count; i++) {
		if (ancestors.mirrors[i]->signature && jb_mirror_extends(instance_class, ancestors.mirrors[i])) {
			jb_scope_match(scope, jb_generic_as(marked, ancestors.mirrors[i]), instance);
		}
	}
}

jb_generic *jb_generic_read_method(jb_generic *instance, jb_mirror_member *method, jb_generic **parameters)
{
	const jb_mirror_member *declaration = jb_member_declaration(method);
	jb_scope class_scope;
	jb_scope scope;

	if (!declaration || !declaration->signature) {
		memset(parameters, 0, method->parameter_count * sizeof(jb_generic *));
		return NULL;
	}
	jb_scope_of_class(&class_scope, declaration->owner);
	jb_scope_learn(&class_scope, declaration->owner, instance);
	jb_scope_use_bounds(&class_scope);
	jb_scope_of_member(&scope, declaration, &class_scope);
	jb_scope_use_bounds(&scope);
	return jb_signature_read_member(&scope, method->parameter_count, parameters);
}

jb_generic *jb_generic_result(jb_generic *instance, jb_mirror_member *method)
{
	jb_generic *parameters[JB_MAX_PARAMETERS];
	jb_generic *result =
		method->type.type == JB_TYPE_OBJECT ? jb_generic_read_method(instance, method, parameters) : NULL;

	return result && result->marker ? result : jb_generic_refining(result, &method->type);
}

jb_generic *jb_generic_closure_result(jb_generic *interface_type)
{
	if (!interface_type || interface_type->count == 0) {
		return NULL;
	}
	if (!interface_type->knows_closure_result) {
		jb_mirror *mirror = class_of(interface_type);
		jb_mirror_member *method = mirror ? jb_members_functional(mirror) : NULL;
		interface_type->closure_result = method ? jb_generic_result(interface_type, method) : NULL;
		interface_type->knows_closure_result = !EG(exception);
	}
	return interface_type->closure_result;
}
