#include "inliner/program/program.h"

#include "java/jdk/jdk.h"

/* Ends the search in a hierarchy that is a cycle. */
#define DEEPEST_HIERARCHY 1000

void jb_unit_list_add(jb_unit_list *list, jb_unit *unit)
{
	if (list->count == list->capacity) {
		list->capacity = MAX(16, list->capacity * 2);
		list->units = safe_perealloc(list->units, list->capacity, sizeof(jb_unit *), 0, true);
	}
	list->units[list->count++] = unit;
}

bool jb_unit_list_has(const jb_unit_list *list, jb_slice name)
{
	for (size_t i = 0; i < list->count; i++) {
		if (jb_slice_equals(list->units[i]->name, name)) {
			return true;
		}
	}
	return false;
}

void jb_unit_list_free(jb_unit_list *list)
{
	pefree(list->units, true);
	*list = (jb_unit_list){0};
}

void jb_program_init(jb_program *program)
{
	*program = (jb_program){0};
	zend_hash_init(&program->by_name, 0, NULL, NULL, true);
}

void jb_program_free(jb_program *program)
{
	for (size_t i = 0; i < program->all.count; i++) {
		jb_bytes_free(&program->all.units[i]->bytes);
		jb_bytes_free(&program->all.units[i]->rewritten);
	}
	for (size_t i = 0; i < JB_MOST_WORKERS; i++) {
		jb_arena_free(&program->worker_arenas[i]);
	}
	zend_hash_destroy(&program->by_name);
	jb_unit_list_free(&program->all);
	jb_arena_free(&program->arena);
}

jb_unit *jb_program_find(const jb_program *program, jb_slice name)
{
	return zend_hash_str_find_ptr(&program->by_name, name.bytes, name.length);
}

static void name_unit(jb_program *program, jb_unit *unit)
{
	unit->name = unit->file.name;

	if (!zend_hash_str_add_ptr(&program->by_name, unit->name.bytes, unit->name.length, unit)) {
		jb_unit *first = jb_program_find(program, unit->name);
		unit->twin = first->twin;
		first->twin = unit;
		first->has_twin = true;
		unit->has_twin = true;
	}
}

/* A class that has no file is the JDK's, whose hierarchy is shallow, or missing. */
static jb_unit *supertype_named(jb_program *program, jb_slice name)
{
	jb_unit *unit = jb_program_find(program, name);
	if (unit) {
		return unit;
	}
	unit = JB_ARENA_NEW(&program->arena, jb_unit, 1);
	unit->name = (jb_slice){jb_arena_copy(&program->arena, name.bytes, name.length), name.length};
	zend_hash_str_add_new_ptr(&program->by_name, name.bytes, name.length, unit);

	const jb_class_definition *definition = jb_jdk_class(unit->name.bytes, &program->arena);
	unit->origin = definition ? JB_UNIT_JDK : JB_UNIT_MISSING;
	if (definition && definition->superclass) {
		unit->supertype_count = 1 + definition->interface_count;
		unit->supertypes = JB_ARENA_NEW(&program->arena, jb_unit *, unit->supertype_count);
		for (uint32_t i = 0; i < unit->supertype_count; i++) {
			const char *supertype = i ? definition->interfaces[i - 1] : definition->superclass;
			unit->supertypes[i] = supertype_named(program, jb_slice_of(supertype));
		}
	}
	return unit;
}

static void link_unit(jb_program *program, jb_unit *unit)
{
	const jb_class_file *file = &unit->file;
	if (!file->superclass.length) {
		return;
	}
	unit->supertype_count = 1u + file->interface_count;
	unit->supertypes = JB_ARENA_NEW(&program->arena, jb_unit *, unit->supertype_count);

	for (uint32_t i = 0; i < unit->supertype_count; i++) {
		jb_unit *supertype = supertype_named(program, i ? jb_class_file_interface(file, i - 1) : file->superclass);
		jb_unit_link *link = JB_ARENA_NEW(&program->arena, jb_unit_link, 1);
		*link = (jb_unit_link){unit, supertype->subtypes};
		supertype->subtypes = link;
		unit->supertypes[i] = supertype;
	}
}

void jb_program_link(jb_program *program)
{
	zend_hash_extend(&program->by_name, (uint32_t) program->all.count, false);
	for (size_t i = 0; i < program->all.count; i++) {
		name_unit(program, program->all.units[i]);
	}
	for (size_t i = 0; i < program->all.count; i++) {
		link_unit(program, program->all.units[i]);
	}
}

jb_slice jb_unit_package(const jb_unit *unit)
{
	const char *slash = zend_memrchr(unit->name.bytes, '/', unit->name.length);
	return (jb_slice){unit->name.bytes, slash ? (size_t) (slash - unit->name.bytes) : 0};
}

bool jb_unit_same_package(const jb_unit *one, const jb_unit *other)
{
	return jb_slice_equals(jb_unit_package(one), jb_unit_package(other));
}

static size_t position_of(const jb_class_file *file, const jb_class_member *member)
{
	bool is_method = member->descriptor.bytes[0] == '(';
	return is_method ? file->field_count + (size_t) (member - file->methods) : (size_t) (member - file->fields);
}

uint8_t jb_unit_marks(const jb_unit *unit, const jb_class_member *member)
{
	return unit->marks ? unit->marks[position_of(&unit->file, member)] : 0;
}

void jb_unit_mark(jb_program *program, jb_unit *unit, const jb_class_member *member, uint8_t mark)
{
	if (!unit->marks) {
		unit->marks = JB_ARENA_NEW(&program->arena, uint8_t, (size_t) unit->file.field_count + unit->file.method_count);
	}
	unit->marks[position_of(&unit->file, member)] |= mark;
}

static void begin_walk(jb_program *program, const jb_unit_list *list)
{
	program->visits++;
	for (size_t i = 0; i < list->count; i++) {
		list->units[i]->visit = program->visits;
	}
}

static void reach(jb_program *program, jb_unit_list *list, jb_unit *unit)
{
	if (unit->visit != program->visits) {
		unit->visit = program->visits;
		jb_unit_list_add(list, unit);
	}
}

void jb_program_add_ancestors(jb_program *program, jb_unit_list *list)
{
	begin_walk(program, list);
	for (size_t i = 0; i < list->count; i++) {
		const jb_unit *unit = list->units[i];
		for (uint32_t j = 0; j < unit->supertype_count; j++) {
			for (jb_unit *definition = unit->supertypes[j]; definition; definition = definition->twin) {
				reach(program, list, definition);
			}
		}
	}
}

void jb_program_add_descendants(jb_program *program, jb_unit_list *list)
{
	begin_walk(program, list);
	for (size_t i = 0; i < list->count; i++) {
		const jb_unit *unit = list->units[i];
		const jb_unit *first = unit->has_twin ? jb_program_find(program, unit->name) : unit;
		for (const jb_unit_link *link = first->subtypes; link; link = link->next) {
			reach(program, list, link->unit);
		}
	}
}

jb_resolution jb_unit_resolve(jb_unit *unit, jb_slice name, jb_slice descriptor, bool current)
{
	const jb_unit *duplicate = NULL;

	for (uint32_t depth = 0; jb_unit_has_file(unit) && !(current && unit->removed) && depth < DEEPEST_HIERARCHY;
		 depth++) {
		const jb_class_member *member =
			jb_class_file_member(current ? jb_unit_current(unit) : &unit->file, name, descriptor);
		if (member) {
			return (jb_resolution){unit, member, duplicate};
		}
		if (!duplicate && unit->has_twin) {
			duplicate = unit;
		}
		unit = unit->supertype_count && !JB_SLICE_IS(name, "<init>") ? unit->supertypes[0] : NULL;
	}
	return (jb_resolution){0};
}

jb_resolution jb_program_resolve(const jb_program *program, jb_member_reference reference)
{
	return jb_unit_resolve(jb_program_find(program, reference.owner), reference.name, reference.descriptor, false);
}

bool jb_is_synthetic(const jb_class_file *file, uint16_t flags, jb_attributes attributes)
{
	jb_attribute attribute;
	return (flags & JB_ACC_SYNTHETIC) || jb_attributes_find(file, attributes, JB_SLICE("Synthetic"), &attribute);
}
