/*
 * A source may name classes that nobody has declared. Such a class is presumed to be where its import says, or else in
 * the source's own package; in its full name, the first part with a capital letter is presumed to be a class.
 */

#include "java/declaration/names.h"
#include "java/jdk/jdk.h"

typedef struct {
	const char *parts[JB_MAX_NAME_PARTS];
	uint32_t count;
} split_name;

static jb_resolved_class *resolve(jb_names *names, jb_name_scope scope, const jb_written_type *type, bool in_body);

static void split(jb_names *names, const char *dotted_name, split_name *name)
{
	char *part = jb_arena_text(&names->source->arena, dotted_name);

	for (name->count = 0; part && name->count < JB_MAX_NAME_PARTS;) {
		name->parts[name->count++] = part;
		if ((part = strchr(part, '.'))) {
			*part++ = '\0';
		}
	}
}

static bool is_capitalised(const char *name)
{
	return name[0] >= 'A' && name[0] <= 'Z';
}

static bool is_presumed(const jb_resolved_class *known)
{
	return !known->written && !known->definition;
}

static jb_resolved_class *find_or_presume(jb_names *names, const char *internal_name)
{
	jb_resolved_class *known = jb_names_class(names, internal_name);

	if (!known) {
		known = JB_ARENA_NEW(&names->source->arena, jb_resolved_class, 1);
		known->name = internal_name;
	}
	return known;
}

static size_t package_length(const char *internal_name)
{
	const char *slash = strrchr(internal_name, '/');
	return slash ? (size_t) (slash + 1 - internal_name) : 0;
}

/* Whether a class is inherited by, or imported on demand into, the class or package `user`. */
static bool is_visible(const jb_resolved_class *known, const char *user)
{
	uint32_t flags = known->written ? known->written->flags : known->definition->flags;
	size_t length = package_length(user);

	if (flags & (JB_ACC_PUBLIC | JB_ACC_PROTECTED)) {
		return true;
	}
	return !(flags & JB_ACC_PRIVATE) && package_length(known->name) == length && memcmp(known->name, user, length) == 0;
}

static const char *implied_superclass(const jb_written_class *written)
{
	if (written->kind == JB_WRITTEN_ENUM) {
		return "java/lang/Enum";
	}
	return written->kind == JB_WRITTEN_RECORD ? "java/lang/Record" : "java/lang/Object";
}

static void resolve_supertypes(jb_names *names, const jb_written_class *written, jb_list *supertypes)
{
	jb_arena *arena = &names->source->arena;
	jb_name_scope scope = {written, NULL};

	if (written->superclass) {
		jb_list_add(arena, supertypes, resolve(names, scope, written->superclass, false));
	} else if (strcmp(written->name, "java/lang/Object") != 0) {
		jb_list_add(arena, supertypes, find_or_presume(names, implied_superclass(written)));
	}
	if (written->kind == JB_WRITTEN_ANNOTATION) {
		jb_list_add(arena, supertypes, find_or_presume(names, "java/lang/annotation/Annotation"));
	}
	for (const jb_cell *cell = written->interfaces.first; cell; cell = cell->next) {
		jb_list_add(arena, supertypes, resolve(names, scope, cell->item, false));
	}
}

/* While a class's supertypes are being resolved it seems to have none, and after a failure it has none. */
const jb_list *jb_names_supertypes(jb_names *names, jb_resolved_class *known)
{
	const jb_class_definition *definition = known->definition;
	jb_list supertypes = {0};

	if (known->supertypes_sought) {
		return &known->supertypes;
	}
	known->supertypes_sought = true;
	if (known->written && jb_names_descend(names, known->written->place, "classes inherit")) {
		resolve_supertypes(names, known->written, &supertypes);
		names->depth--;
	} else if (definition && definition->superclass) {
		jb_list_add(&names->source->arena, &supertypes, find_or_presume(names, definition->superclass));
		for (uint32_t i = 0; i < definition->interface_count; i++) {
			jb_list_add(&names->source->arena, &supertypes, find_or_presume(names, definition->interfaces[i]));
		}
	}
	if (!names->source->failed) {
		known->supertypes = supertypes;
	}
	return &known->supertypes;
}

/* A class's own or inherited member class. */
static jb_resolved_class *member_class(jb_names *names, jb_resolved_class *owner, const char *name)
{
	jb_resolved_class *member;

	if (jb_names_recall(names, JB_ASK_MEMBER_CLASS, owner, name, &member)) {
		return member;
	}
	if ((member = jb_names_guess(names, owner->name, '$', name))) {
		jb_names_remember(names, JB_ASK_MEMBER_CLASS, owner, name, member);
		return member;
	}

	const jb_list *supertypes = jb_names_supertypes(names, owner);
	jb_place place = owner->written ? owner->written->place : names->source->text;
	if (supertypes->count == 0 || !jb_names_descend(names, place, "classes inherit")) {
		return NULL;
	}
	for (const jb_cell *cell = supertypes->first; cell && !member; cell = cell->next) {
		member = member_class(names, cell->item, name);
		member = member && is_visible(member, owner->name) ? member : NULL;
	}
	names->depth--;
	jb_names_remember(names, JB_ASK_MEMBER_CLASS, owner, name, member);
	return member;
}

static jb_resolved_class *follow_members(
	jb_names *names, jb_resolved_class *known, const split_name *name, uint32_t first)
{
	for (uint32_t i = first; i < name->count; i++) {
		jb_resolved_class *member = member_class(names, known, name->parts[i]);
		known = member ? member
					   : find_or_presume(names, jb_arena_join(&names->source->arena, known->name, "$", name->parts[i]));
	}
	return known;
}

static jb_resolved_class *class_in_full(jb_names *names, const split_name *name)
{
	const char *path = name->parts[0];
	const char *customary = NULL;
	uint32_t customary_parts = 0;

	for (uint32_t i = 1; i < name->count; i++) {
		path = jb_arena_join(&names->source->arena, path, "/", name->parts[i]);
		jb_resolved_class *known = jb_names_class(names, path);
		if (known) {
			return follow_members(names, known, name, i + 1);
		}
		if (!customary && is_capitalised(name->parts[i])) {
			customary = path;
			customary_parts = i + 1;
		}
	}
	return customary ? follow_members(names, find_or_presume(names, customary), name, customary_parts) : NULL;
}

/* `a.b.C.D` as `a/b/C$D`, given the length of `a.b.C`, or 0 for the whole. */
static char *internal_name_of(jb_names *names, const char *dotted_name, size_t outer_length)
{
	char *name = jb_arena_text(&names->source->arena, dotted_name);

	for (char *dot = strchr(name, '.'); dot; dot = strchr(dot, '.')) {
		*dot = outer_length && (size_t) (dot - name) >= outer_length ? '$' : '/';
	}
	return name;
}

jb_resolved_class *jb_names_imported_class(jb_names *names, const char *dotted_name)
{
	jb_resolved_class *known;
	split_name name;

	if (!jb_names_recall(names, JB_ASK_IMPORTED_CLASS, NULL, dotted_name, &known)) {
		split(names, dotted_name, &name);
		known = name.count == 1 ? jb_names_class(names, dotted_name) : class_in_full(names, &name);
		jb_names_remember(names, JB_ASK_IMPORTED_CLASS, NULL, dotted_name, known);
	}
	return known;
}

static jb_resolved_class *imported_by_name(jb_names *names, const jb_compilation_unit *unit, const char *name)
{
	const jb_list *imports = jb_names_imports(names, unit, name);

	for (const jb_cell *cell = imports ? imports->first : NULL; cell; cell = cell->next) {
		const jb_import *import = cell->item;
		jb_resolved_class *known = jb_names_imported_class(names, import->name);
		if (!import->is_static) {
			return known ? known : find_or_presume(names, internal_name_of(names, import->name, 0));
		}
		/* A static import may as well name a field or a method. */
		if (known && (!is_presumed(known) || is_capitalised(name))) {
			return known;
		}
	}
	return NULL;
}

static jb_resolved_class *imported_on_demand(jb_names *names, const jb_written_class *user, const char *name)
{
	const jb_list *imports = jb_names_imports(names, user->unit, "*");

	for (const jb_cell *cell = imports ? imports->first : NULL; cell; cell = cell->next) {
		const jb_import *import = cell->item;
		jb_resolved_class *owner = jb_names_imported_class(names, import->name);
		jb_resolved_class *known = NULL;
		if (owner && import->is_static && !is_presumed(owner)) {
			known = member_class(names, owner, name);
		} else if (owner) {
			known = jb_names_guess(names, owner->name, '$', name);
		}
		if (!known) {
			known = jb_names_guess(names, import->name, '/', name);
		}
		if (known && is_visible(known, user->name)) {
			return known;
		}
	}

	jb_resolved_class *known = jb_names_guess(names, "java/lang", '/', name);
	return known && is_visible(known, user->name) ? known : NULL;
}

static jb_resolved_class *class_in_unit(jb_names *names, const jb_written_class *user, const char *name)
{
	jb_resolved_class *known;

	while (user->outer) {
		user = user->outer;
	}
	if (jb_names_recall(names, JB_ASK_CLASS_IN_UNIT, user, name, &known)) {
		return known;
	}
	if (!(known = imported_by_name(names, user->unit, name))
		&& !(known = jb_names_class(names, jb_arena_join(&names->source->arena, user->package, "", name)))) {
		known = imported_on_demand(names, user, name);
	}
	jb_names_remember(names, JB_ASK_CLASS_IN_UNIT, user, name, known);
	return known;
}

/* The class around this one. javap lists a nested class on its own, under a name with a `$`. */
static const jb_written_class *enclosing_class(jb_names *names, const jb_written_class *written)
{
	const char *dollar = strrchr(written->name, '$');
	jb_resolved_class *known = NULL;

	if (written->listed && dollar) {
		const char *name = jb_arena_copy(&names->source->arena, written->name, (size_t) (dollar - written->name));
		jb_names_recall(names, JB_ASK_CLASS, NULL, name, &known);
	}
	return known ? known->written : written->outer;
}

/* A type variable stands for its first bound, which is written in the scope that declares the variable. */
static jb_resolved_class *erase_variable(jb_names *names, jb_name_scope scope, const jb_written_type_variable *variable)
{
	if (!variable->bound.name) {
		return find_or_presume(names, "java/lang/Object");
	}
	if (!jb_names_descend(names, variable->bound.place, "type variables are bounded by one another")) {
		return NULL;
	}
	jb_resolved_class *known = resolve(names, scope, &variable->bound, true);
	names->depth--;
	return known;
}

/* A type variable or member class of a method or of the classes around it. A class's head cannot see its members. */
static jb_resolved_class *class_in_bodies(jb_names *names, jb_name_scope scope, const char *name, bool in_body)
{
	const jb_written_type_variable *variable;

	if (scope.method && scope.method->type_variables.count
		&& jb_names_recall(names, JB_ASK_TYPE_VARIABLE, scope.method, name, &variable)) {
		return erase_variable(names, scope, variable);
	}
	for (const jb_written_class *owner = scope.owner; owner; owner = enclosing_class(names, owner), in_body = true) {
		if (owner->type_variables.count && jb_names_recall(names, JB_ASK_TYPE_VARIABLE, owner, name, &variable)) {
			return erase_variable(names, (jb_name_scope){owner, NULL}, variable);
		}
		jb_resolved_class *member =
			in_body && !owner->listed ? member_class(names, jb_names_class(names, owner->name), name) : NULL;
		if (member) {
			return member;
		}
	}
	return NULL;
}

static jb_resolved_class *class_in_scope(jb_names *names, jb_name_scope scope, const char *dotted_name, bool in_body)
{
	split_name name;

	split(names, dotted_name, &name);
	jb_resolved_class *first = class_in_bodies(names, scope, name.parts[0], in_body);
	if (first || (first = class_in_unit(names, scope.owner, name.parts[0]))) {
		return follow_members(names, first, &name, 1);
	}

	jb_resolved_class *known = class_in_full(names, &name);
	return known && is_presumed(known) && is_capitalised(dotted_name) ? NULL : known;
}

jb_resolved_class *jb_names_class_in_scope(jb_names *names, jb_name_scope scope, const char *dotted_name)
{
	return class_in_scope(names, scope, dotted_name, true);
}

/* An import on demand of which nothing is known, so that any class might come from it; or NULL. */
static const jb_import *open_import(jb_names *names, const jb_compilation_unit *unit)
{
	const jb_list *imports = jb_names_imports(names, unit, "*");

	for (const jb_cell *cell = imports ? imports->first : NULL; cell; cell = cell->next) {
		const jb_import *import = cell->item;
		const jb_resolved_class *owner = jb_names_imported_class(names, import->name);
		bool closed = import->is_static || (owner && !is_presumed(owner))
			|| jb_jdk_has_package(internal_name_of(names, import->name, 0));
		if (!closed || import->is_module) {
			return import;
		}
	}
	return NULL;
}

static jb_resolved_class *resolve_listed(jb_names *names, jb_name_scope scope, const jb_written_type *type)
{
	jb_resolved_class *known = type->parts == 1 ? class_in_bodies(names, scope, type->name, false) : NULL;

	if (known) {
		return known;
	}
	/* In a package, a simple name can only be a type variable of an outer class or method that is not listed. */
	if (type->parts == 1 && scope.owner->package[0] && !strchr(type->name, '/')) {
		return find_or_presume(names, "java/lang/Object");
	}
	return find_or_presume(names, internal_name_of(names, type->name, type->outer_length));
}

static jb_resolved_class *resolve(jb_names *names, jb_name_scope scope, const jb_written_type *type, bool in_body)
{
	if (scope.owner->listed) {
		return resolve_listed(names, scope, type);
	}

	jb_resolved_class *known = class_in_scope(names, scope, type->name, in_body);
	if (known) {
		return known;
	}
	if (type->parts > 1 && !is_capitalised(type->name)) {
		return find_or_presume(names, internal_name_of(names, type->name, 0));
	}

	const jb_import *import = open_import(names, scope.owner->unit);
	if (import) {
		jb_source_fail(names->source, type->place,
			"the class %s is unknown, and may be from this package or from %s; import it by name, or load its jar first",
			type->name, import->name);
		return NULL;
	}
	const char *nested = internal_name_of(names, type->name, 1);
	return find_or_presume(names, jb_arena_join(&names->source->arena, scope.owner->package, "", nested));
}

bool jb_names_erase(jb_names *names, jb_name_scope scope, const jb_written_type *type, smart_string *descriptor)
{
	if (type->dimensions > JB_MAX_DIMENSIONS) {
		return jb_source_fail(names->source, type->place, "an array has more than %d dimensions", JB_MAX_DIMENSIONS);
	}
	for (uint32_t i = 0; i < type->dimensions; i++) {
		smart_string_appendc_ex(descriptor, '[', true);
	}
	if (!type->name) {
		smart_string_appendc_ex(descriptor, jb_types[type->primitive].descriptor, true);
		return true;
	}

	const jb_resolved_class *known = resolve(names, scope, type, true);
	if (!known || names->source->failed) {
		return false;
	}
	smart_string_appendc_ex(descriptor, 'L', true);
	smart_string_appendl_ex(descriptor, known->name, strlen(known->name), true);
	smart_string_appendc_ex(descriptor, ';', true);
	return true;
}
