#include "java/declaration/tree.h"

void jb_list_add(jb_arena *arena, jb_list *list, void *item)
{
	jb_cell *cell = JB_ARENA_NEW(arena, jb_cell, 1);

	cell->item = item;
	*(list->last ? &list->last->next : &list->first) = cell;
	list->last = cell;
	list->count++;
}

static void *copy_of(jb_source *source, const void *item, size_t size)
{
	return memcpy(jb_arena_allocate(&source->arena, 1, size), item, size);
}

bool jb_source_fail(jb_source *source, jb_place place, const char *format, ...)
{
	if (source->failed) {
		return false;
	}
	source->failed = true;

	size_t line = 1;
	for (const char *text = source->text; text < place; text++) {
		line += text[0] == '\n' || (text[0] == '\r' && text[1] != '\n');
	}

	char cause[1024];
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(cause, sizeof(cause), format, arguments);
	va_end(arguments);
	return jb_fail(source->error, JB_ERROR_FORMAT, "Bad declaration on line %zu: %s", line, cause);
}

static char *with_slashes(char *name)
{
	return jb_replace_character(name, '.', '/');
}

const char *jb_source_dotted(jb_source *source, const char *internal_name)
{
	return jb_replace_character(jb_arena_text(&source->arena, internal_name), '/', '.');
}

void jb_tree_start_unit(jb_source *source, const char *package)
{
	source->unit = JB_ARENA_NEW(&source->arena, jb_compilation_unit, 1);
	source->unit->package = package ? with_slashes(jb_arena_join(&source->arena, package, "/", "")) : "";
	source->listing = false;
}

bool jb_tree_add_import(jb_source *source, jb_place place, jb_import import)
{
	if (import.on_demand && ++source->unit->wildcard_count > JB_MAX_WILDCARD_IMPORTS) {
		return jb_source_fail(source, place, "a file has more than %d wildcard imports", JB_MAX_WILDCARD_IMPORTS);
	}
	jb_list_add(&source->arena, &source->unit->imports, copy_of(source, &import, sizeof(import)));
	return true;
}

bool jb_tree_extend_name(jb_source *source, jb_written_type *type, const char *part)
{
	if (++type->parts > JB_MAX_NAME_PARTS) {
		return jb_source_fail(source, type->place, "a name has more than %d parts", JB_MAX_NAME_PARTS);
	}
	type->name = jb_arena_join(&source->arena, type->name, ".", part);
	return true;
}

void jb_tree_add_type(jb_source *source, jb_list *list, jb_written_type type)
{
	jb_list_add(&source->arena, list, copy_of(source, &type, sizeof(type)));
}

/* A receiver parameter, `Outer this` or `Outer Outer.this`, exists only to carry annotations. */
void jb_tree_add_parameter(jb_source *source, jb_list *list, jb_written_type parameter)
{
	if (!parameter.variable || strcmp(parameter.variable, "this") != 0) {
		jb_tree_add_type(source, list, parameter);
	}
}

void jb_tree_add_type_variable(jb_source *source, jb_list *list, const char *name, jb_written_type bound)
{
	jb_written_type_variable variable = {name, bound};
	jb_list_add(&source->arena, list, copy_of(source, &variable, sizeof(variable)));
}

static bool is_interface(const jb_written_class *written)
{
	return written->kind == JB_WRITTEN_INTERFACE || written->kind == JB_WRITTEN_ANNOTATION;
}

static void name_top_level_class(jb_source *source, jb_written_class *written, const jb_written_type *name)
{
	char *internal =
		with_slashes(jb_arena_join(&source->arena, name->parts > 1 ? "" : source->unit->package, "", name->name));
	const char *slash = strrchr(internal, '/');

	written->name = internal;
	written->package = jb_arena_copy(&source->arena, internal, slash ? (size_t) (slash + 1 - internal) : 0);
}

bool jb_tree_open_class(jb_source *source, jb_class_kind kind, uint32_t flags, jb_written_type name)
{
	jb_written_class *outer = source->current;
	jb_written_class *written = JB_ARENA_NEW(&source->arena, jb_written_class, 1);

	*written = (jb_written_class){
		.kind = kind,
		.place = name.place,
		.flags = flags,
		.listed = source->listing,
		.unit = source->unit,
		.outer = outer,
	};
	source->listing = false;
	if (!outer) {
		name_top_level_class(source, written, &name);
	} else if (name.parts > 1) {
		return jb_source_fail(source, name.place, "the nested class %s needs a simple name", name.name);
	} else if (outer->depth + 1 == JB_MAX_CLASS_NESTING) {
		return jb_source_fail(source, name.place, "classes nest more than %d deep", JB_MAX_CLASS_NESTING);
	} else {
		written->name = jb_arena_join(&source->arena, outer->name, "$", name.name);
		written->package = outer->package;
		written->depth = outer->depth + 1;
		written->flags |= is_interface(outer) ? JB_ACC_PUBLIC | JB_ACC_STATIC : 0;
		written->flags |= kind == JB_WRITTEN_CLASS ? 0 : JB_ACC_STATIC;
	}

	jb_list_add(&source->arena, &source->classes, written);
	source->current = written;
	return true;
}

bool jb_tree_extend_class(jb_source *source, jb_list supertypes)
{
	jb_written_class *written = source->current;

	if (is_interface(written)) {
		written->interfaces = supertypes;
	} else if (written->kind != JB_WRITTEN_CLASS) {
		return jb_source_fail(source, written->place, "an enum or a record cannot extend a class");
	} else if (supertypes.count > 1) {
		return jb_source_fail(source, written->place, "a class can extend only one class");
	} else {
		written->superclass = supertypes.first->item;
	}
	return true;
}

jb_written_member *jb_tree_add_member(jb_source *source, jb_written_member member)
{
	jb_written_member *added = copy_of(source, &member, sizeof(member));

	if (is_interface(source->current)) {
		bool has_code = member.has_body || member.flags & (JB_ACC_STATIC | JB_ACC_PRIVATE | JB_ACC_NATIVE);
		if (member.kind == JB_WRITTEN_FIELD) {
			added->flags |= JB_ACC_STATIC | JB_ACC_FINAL;
		} else if (!has_code) {
			added->flags |= JB_ACC_ABSTRACT;
		}
		added->flags |= member.flags & JB_ACC_PRIVATE ? 0 : JB_ACC_PUBLIC;
	}
	jb_list_add(&source->arena, &source->current->members, added);
	return added;
}

/* A constructor's name is read as a type: `Inner` in source, `a.b.Outer$Inner` from javap. */
static bool names_current_class(jb_source *source, const jb_written_type *type)
{
	if (!type->name || type->dimensions > 0) {
		return false;
	}

	const char *name = with_slashes(jb_arena_text(&source->arena, type->name));
	const char *class_name = source->current->name;
	size_t length = strlen(name);
	size_t class_length = strlen(class_name);
	return length <= class_length && strcmp(class_name + class_length - length, name) == 0
		&& (length == class_length || strchr("/$", class_name[class_length - length - 1]));
}

bool jb_tree_add_constructor(jb_source *source, jb_written_member member)
{
	if (!names_current_class(source, &member.type)) {
		return jb_source_fail(source, member.place, "a method needs both a result type and a name");
	}
	member.kind = JB_WRITTEN_CONSTRUCTOR;
	member.name = "<init>";
	member.type = (jb_written_type){.primitive = JB_TYPE_VOID};
	jb_tree_add_member(source, member);
	return true;
}

void jb_tree_add_enum_constant(jb_source *source, const char *name, jb_place place)
{
	jb_written_member constant = {
		.kind = JB_WRITTEN_FIELD,
		.name = name,
		.place = place,
		.flags = JB_ACC_PUBLIC | JB_ACC_STATIC | JB_ACC_FINAL | JB_ACC_ENUM,
		.descriptor = jb_arena_join(&source->arena, "L", source->current->name, ";"),
	};
	jb_tree_add_member(source, constant);
}
