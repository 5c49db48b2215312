#include "java/declaration/declaration.h"
#include "java/declaration/members.h"
#include "java/declaration/scanner.h"

#define BEING_MEASURED UINT32_MAX

/* Refuses a class that is its own ancestor, or has too long a line of them. */
static bool check_ancestry(jb_names *names, jb_resolved_class *known)
{
	const jb_written_class *written = known->written;
	uint32_t height = 1;

	if (known->height == BEING_MEASURED) {
		return jb_source_fail(names->source, written->place, "the class %s inherits from itself",
			jb_source_dotted(names->source, known->name));
	}
	if (!written || known->height > 0) {
		return true;
	}
	if (!jb_names_descend(names, written->place, "classes inherit")) {
		return false;
	}

	known->height = BEING_MEASURED;
	for (const jb_cell *cell = jb_names_supertypes(names, known)->first; cell; cell = cell->next) {
		jb_resolved_class *supertype = cell->item;
		if (check_ancestry(names, supertype)) {
			height = MAX(height, supertype->height + 1);
		}
	}
	known->height = height;
	names->depth--;
	if (height > JB_MAX_DEPTH) {
		return jb_source_fail(names->source, written->place, "classes inherit more than %d deep", JB_MAX_DEPTH);
	}
	return !names->source->failed;
}

static bool has_abstract_method(const jb_written_class *written)
{
	for (const jb_cell *cell = written->members.first; cell; cell = cell->next) {
		if (((const jb_written_member *) cell->item)->flags & JB_ACC_ABSTRACT) {
			return true;
		}
	}
	return false;
}

/* As in a class file, where a protected class is public and a private one is not. */
static uint32_t flags_of(const jb_written_class *written)
{
	uint32_t flags = written->flags & (JB_ACC_FINAL | JB_ACC_ABSTRACT);

	flags |= written->flags & (JB_ACC_PUBLIC | JB_ACC_PROTECTED) ? JB_ACC_PUBLIC : 0;
	switch (written->kind) {
		case JB_WRITTEN_INTERFACE:
			return flags | JB_ACC_INTERFACE | JB_ACC_ABSTRACT;
		case JB_WRITTEN_ANNOTATION:
			return flags | JB_ACC_INTERFACE | JB_ACC_ABSTRACT | JB_ACC_ANNOTATION;
		case JB_WRITTEN_ENUM:
			flags |= has_abstract_method(written) ? JB_ACC_ABSTRACT : 0;
			return flags | JB_ACC_SUPER | JB_ACC_ENUM | (written->has_subclasses ? 0 : JB_ACC_FINAL);
		case JB_WRITTEN_RECORD:
			return flags | JB_ACC_SUPER | JB_ACC_FINAL;
		default:
			return flags | JB_ACC_SUPER;
	}
}

/* Refuses a class where an interface belongs, and the reverse, if the supertype is known. */
static bool check_supertype(
	jb_names *names, const jb_written_class *written, const jb_resolved_class *supertype, bool is_superclass)
{
	if (!supertype->written && !supertype->definition) {
		return true;
	}

	uint32_t flags = supertype->written ? flags_of(supertype->written) : supertype->definition->flags;
	bool is_interface = flags & JB_ACC_INTERFACE;
	if (is_superclass && is_interface) {
		return jb_source_fail(names->source, written->place, "%s is an interface, so a class cannot extend it",
			jb_source_dotted(names->source, supertype->name));
	}
	/* What the caller knows may be a stand-in, which could yet turn out to be an interface. */
	if (!is_superclass && !is_interface && supertype->written) {
		return jb_source_fail(
			names->source, written->place, "%s is not an interface", jb_source_dotted(names->source, supertype->name));
	}
	return true;
}

static bool define_class(
	jb_names *names, const jb_written_class *written, jb_arena *arena, jb_class_definition *definition)
{
	jb_resolved_class *known = jb_names_class(names, written->name);

	if (!check_ancestry(names, known)) {
		return false;
	}
	definition->name = jb_arena_text(arena, written->name);
	definition->flags = (uint16_t) flags_of(written);
	definition->interfaces = JB_ARENA_NEW(arena, const char *, known->supertypes.count);
	for (const jb_cell *cell = known->supertypes.first; cell; cell = cell->next) {
		const jb_resolved_class *supertype = cell->item;
		bool is_superclass = cell == known->supertypes.first;
		if (!check_supertype(names, written, supertype, is_superclass)) {
			return false;
		}
		*(is_superclass ? &definition->superclass : &definition->interfaces[definition->interface_count++]) =
			jb_arena_text(arena, supertype->name);
	}
	return jb_define_members(names, written, arena, definition);
}

static bool define_classes(jb_names *names, jb_arena *arena, jb_declarations *declarations)
{
	const jb_list *classes = &names->source->classes;

	declarations->classes = JB_ARENA_NEW(arena, jb_class_definition, classes->count);
	for (const jb_cell *cell = classes->first; cell; cell = cell->next) {
		if (!define_class(names, cell->item, arena, &declarations->classes[declarations->count++])) {
			return false;
		}
	}
	return true;
}

bool jb_declarations_parse(const char *text, size_t length, jb_class_lookup lookup, void *context, jb_arena *arena,
	jb_declarations *declarations, jb_error *error)
{
	jb_source source = {.error = error};
	bool success = jb_source_read(&source, text, length) && jb_source_parse(&source);

	*declarations = (jb_declarations){0};
	if (success) {
		jb_names names;
		success = jb_names_start(&names, &source, lookup, context) && define_classes(&names, arena, declarations);
		jb_names_end(&names);
	}
	jb_arena_free(&source.arena);
	return success;
}
