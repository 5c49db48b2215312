#include "bridge/generics/roles.h"

#include "bridge/classes/known.h"
#include "bridge/wrappers/wrappers.h"

enum {
	ENTRY_MARKER,
	VALUE_MARKER,
};

/* A method whose signature does not show its roles, since it takes any Object, or an entry that it only looks for. */
typedef struct {
	const char *name;
	jb_role roles[3];
} named_method;

static const named_method collection_methods[] = {
	{"contains", {JB_ROLE_FIND}},
	{"indexOf", {JB_ROLE_FIND}},
	{"lastIndexOf", {JB_ROLE_FIND}},
	{"search", {JB_ROLE_FIND}},
	{"remove", {JB_ROLE_FIND}},
	{"removeElement", {JB_ROLE_FIND}},
	{"removeFirstOccurrence", {JB_ROLE_FIND}},
	{"removeLastOccurrence", {JB_ROLE_FIND}},
	{"lower", {JB_ROLE_FIND}},
	{"floor", {JB_ROLE_FIND}},
	{"ceiling", {JB_ROLE_FIND}},
	{"higher", {JB_ROLE_FIND}},
	{"equals", {JB_ROLE_FIND_ALL}},
	{"containsAll", {JB_ROLE_FIND_ALL}},
	{"removeAll", {JB_ROLE_FIND_ALL}},
	{"retainAll", {JB_ROLE_FIND_ALL}},
	{NULL, {JB_ROLE_NONE}},
};

static const named_method map_methods[] = {
	{"get", {JB_ROLE_FIND}},
	{"getOrDefault", {JB_ROLE_FIND, JB_ROLE_FALLBACK}},
	{"containsKey", {JB_ROLE_FIND}},
	{"remove", {JB_ROLE_FIND, JB_ROLE_FIND_VALUE}},
	{"lowerKey", {JB_ROLE_FIND}},
	{"lowerEntry", {JB_ROLE_FIND}},
	{"floorKey", {JB_ROLE_FIND}},
	{"floorEntry", {JB_ROLE_FIND}},
	{"ceilingKey", {JB_ROLE_FIND}},
	{"ceilingEntry", {JB_ROLE_FIND}},
	{"higherKey", {JB_ROLE_FIND}},
	{"higherEntry", {JB_ROLE_FIND}},
	{"equals", {JB_ROLE_FIND_ALL}},
	{"containsValue", {JB_ROLE_FIND_VALUE}},
	{"contains", {JB_ROLE_FIND_VALUE}},
	{NULL, {JB_ROLE_NONE}},
};

static const named_method static_methods[] = {
	{"addAll", {JB_ROLE_NONE, JB_ROLE_STORE_ALL}},
	{"binarySearch", {JB_ROLE_NONE, JB_ROLE_STORE}},
	{"fill", {JB_ROLE_NONE, JB_ROLE_STORE}},
	{"frequency", {JB_ROLE_NONE, JB_ROLE_FIND}},
	{"replaceAll", {JB_ROLE_NONE, JB_ROLE_FIND, JB_ROLE_STORE}},
	{NULL, {JB_ROLE_NONE}},
};

static const named_method *find_named(const named_method *methods, const jb_mirror_member *method)
{
	while (methods->name && strcmp(methods->name, method->name) != 0) {
		methods++;
	}
	return methods->name ? methods : NULL;
}

const jb_view *jb_roles_subject(const jb_view *receiver, const jb_mirror_member *method, const zval *values)
{
	const jb_view *subject = receiver;

	if (method->parameter_count == 0) {
		return NULL;
	}
	if (method->flags & JB_ACC_STATIC) {
		bool takes_subject =
			strcmp(method->owner->name, "java/util/Collections") == 0 && find_named(static_methods, method);
		const jb_wrapper *first = takes_subject ? jb_wrapper_in(&values[0]) : NULL;
		subject = first ? first->view : NULL;
	}
	if (!subject || subject->kind == JB_VIEW_STATIC) {
		return NULL;
	}
	return jb_mirror_has(subject->mirror, JB_TRAIT_MAP) || jb_mirror_has(subject->mirror, JB_TRAIT_COLLECTION) ? subject
																											   : NULL;
}

static bool is_marker(const jb_generic *generic, uint32_t index)
{
	return generic && generic->marker == index + 1;
}

static jb_role role_of(jb_generic *parameter, bool is_map)
{
	if (is_marker(parameter, ENTRY_MARKER)) {
		return JB_ROLE_STORE;
	}
	if (is_marker(parameter, VALUE_MARKER)) {
		return JB_ROLE_VALUE;
	}
	if (!parameter || parameter->count == 0) {
		return JB_ROLE_NONE;
	}
	const jb_contents *contents = jb_generic_contents(parameter);
	if (is_marker(is_map ? contents->key : contents->element, ENTRY_MARKER)) {
		return JB_ROLE_STORE_ALL;
	}
	bool produces = is_marker(jb_generic_closure_result(parameter), is_map ? VALUE_MARKER : ENTRY_MARKER);
	return produces ? JB_ROLE_PRODUCER : JB_ROLE_NONE;
}

/* Reads the signature as if the object were a Map<entry, value> or an Iterable<entry>, and sees where those end up. */
static void read_from_signature(const jb_mirror_member *declaration, bool is_map, jb_role *roles)
{
	jb_vm *vm = declaration->owner->vm;
	jb_generic *markers[] = {jb_generic_marker(vm, ENTRY_MARKER), jb_generic_marker(vm, VALUE_MARKER)};
	jb_generic *marked = is_map ? jb_generic_new(vm, JB_SLICE("Ljava/util/Map;"), 0, markers, 2)
								: jb_generic_new(vm, JB_SLICE("Ljava/lang/Iterable;"), 0, markers, 1);
	jb_generic *parameters[JB_MAX_PARAMETERS];
	jb_scope class_scope;
	jb_scope scope;

	jb_scope_of_class(&class_scope, declaration->owner);
	jb_scope_learn(&class_scope, declaration->owner, marked);
	jb_scope_of_member(&scope, declaration, &class_scope);
	jb_signature_read_member(&scope, declaration->parameter_count, parameters);
	for (uint32_t i = 0; i < declaration->parameter_count; i++) {
		roles[i] = role_of(parameters[i], is_map);
	}
	if (strcmp(declaration->name, "replace") == 0 && declaration->parameter_count == 3 && roles[2] == JB_ROLE_VALUE) {
		roles[1] = JB_ROLE_FIND_VALUE;
		roles[2] = JB_ROLE_REPLACEMENT;
	}
}

static bool can_have(const jb_static_type *parameter, jb_role role)
{
	if (jb_role_takes_many(role)) {
		return parameter->type == JB_TYPE_OBJECT;
	}
	return role != JB_ROLE_NONE && parameter->form == JB_FORM_OBJECT;
}

void jb_roles_read(const jb_view *subject, const jb_mirror_member *declaration, jb_role *roles)
{
	bool is_map = jb_mirror_has(subject->mirror, JB_TRAIT_MAP);
	const named_method *table = is_map ? map_methods : collection_methods;

	if (declaration->flags & JB_ACC_STATIC) {
		table = static_methods;
	} else {
		read_from_signature(declaration, is_map, roles);
	}
	const named_method *named = find_named(table, declaration);
	for (uint32_t i = 0; named && i < MIN(declaration->parameter_count, JB_COUNT(named->roles)); i++) {
		if (can_have(&declaration->parameters[i], named->roles[i])) {
			roles[i] = named->roles[i];
		}
	}
}

static bool is_called_by_asking(const jb_mirror_member *method)
{
	static const char *const names[] = {
		"contains", "containsKey", "entrySet", "get", "isEmpty", "iterator", "keySet", "peek", "size", "values"};

	for (size_t i = 0; i < JB_COUNT(names); i++) {
		if (strcmp(method->name, names[i]) == 0) {
			return true;
		}
	}
	return false;
}

/*
 * A method that is written in PHP may have been left out, or may make the very call that is asking. Neither holds for
 * an int between brackets, if the method only overrides one that Java has.
 */
static bool can_be_asked(jb_role role, const jb_view *subject)
{
	const jb_member_list *methods = subject->mirror->php_methods;
	bool is_offset = role == JB_ROLE_FIND_OFFSET || role == JB_ROLE_STORE_OFFSET;

	for (uint32_t i = 0; methods && i < methods->count; i++) {
		const jb_mirror_member *method = methods->members[i];
		if (is_called_by_asking(method) && (!is_offset || (method->flags & JB_ACC_ABSTRACT))) {
			return false;
		}
	}
	return true;
}

bool jb_role_needs_asking(jb_role role, const jb_view *subject, const jb_generic *held)
{
	bool finds = role == JB_ROLE_FIND || role == JB_ROLE_FIND_VALUE;
	bool is_mixed_list = held && held->type.form == JB_FORM_OBJECT && jb_mirror_has(subject->mirror, JB_TRAIT_LIST);
	bool is_in_doubt = role == JB_ROLE_FIND_ALL || (jb_generic_is_vague(held) && (finds || !is_mixed_list));

	return is_in_doubt && can_be_asked(role, subject);
}
