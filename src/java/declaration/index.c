/* The table behind name resolution: the source's classes, imports, fields and type variables, and past answers. */

#include "java/declaration/names.h"
#include "java/jdk/jdk.h"

static void write_key(jb_names *names, jb_question question, const void *owner, const char *name)
{
	names->key.len = 0;
	smart_string_appendc_ex(&names->key, (char) question, true);
	smart_string_appendl_ex(&names->key, (const char *) &owner, sizeof(owner), true);
	smart_string_appendl_ex(&names->key, name, strlen(name), true);
}

bool jb_names_recall(jb_names *names, jb_question question, const void *owner, const char *name, void *answer)
{
	write_key(names, question, owner, name);
	const zval *found = zend_hash_str_find(&names->memory, names->key.c, names->key.len);
	void *pointer = found ? Z_PTR_P(found) : NULL;

	memcpy(answer, &pointer, sizeof(pointer));
	return found != NULL;
}

void jb_names_remember(jb_names *names, jb_question question, const void *owner, const char *name, const void *answer)
{
	zval value;

	ZVAL_PTR(&value, (void *) answer);
	write_key(names, question, owner, name);
	zend_hash_str_update(&names->memory, names->key.c, names->key.len, &value);
}

bool jb_names_descend(jb_names *names, jb_place place, const char *what)
{
	if (names->depth == JB_MAX_DEPTH) {
		return jb_source_fail(names->source, place, "%s more than %d deep, or in a circle", what, JB_MAX_DEPTH);
	}
	names->depth += !names->source->failed;
	return !names->source->failed;
}

static jb_resolved_class *find_class(jb_names *names, const char *internal_name, bool remember_miss)
{
	jb_arena *arena = &names->source->arena;
	jb_resolved_class *known;

	if (jb_names_recall(names, JB_ASK_CLASS, NULL, internal_name, &known)) {
		return known;
	}

	const jb_class_definition *definition = jb_jdk_class(internal_name, arena);
	if (!definition && names->lookup) {
		definition = names->lookup(names->lookup_context, internal_name, arena);
	}
	if (definition) {
		known = JB_ARENA_NEW(arena, jb_resolved_class, 1);
		known->name = jb_arena_text(&names->source->arena, internal_name);
		known->definition = definition;
	}
	if (known || remember_miss) {
		jb_names_remember(names, JB_ASK_CLASS, NULL, internal_name, known);
	}
	return known;
}

jb_resolved_class *jb_names_class(jb_names *names, const char *internal_name)
{
	return find_class(names, internal_name, true);
}

jb_resolved_class *jb_names_guess(jb_names *names, const char *first, char separator, const char *second)
{
	smart_string *guess = &names->guess;

	for (guess->len = 0; *first; first++) {
		smart_string_appendc_ex(guess, *first == '.' ? '/' : *first, true);
	}
	smart_string_appendc_ex(guess, separator, true);
	jb_append_text(guess, second);
	return find_class(names, guess->c, false);
}

const jb_list *jb_names_imports(jb_names *names, const jb_compilation_unit *unit, const char *simple_name)
{
	const jb_list *imports;

	jb_names_recall(names, JB_ASK_IMPORT, unit, simple_name, &imports);
	return imports;
}

static void index_imports(jb_names *names, const jb_compilation_unit *unit)
{
	for (const jb_cell *cell = unit->imports.first; cell; cell = cell->next) {
		const jb_import *import = cell->item;
		const char *dot = strrchr(import->name, '.');
		const char *simple_name = dot ? dot + 1 : import->name;
		const char *key = import->on_demand ? "*" : simple_name;
		jb_list *imports;

		if (!jb_names_recall(names, JB_ASK_IMPORT, unit, key, &imports)) {
			imports = JB_ARENA_NEW(&names->source->arena, jb_list, 1);
			jb_names_remember(names, JB_ASK_IMPORT, unit, key, imports);
		}
		jb_list_add(&names->source->arena, imports, cell->item);
	}
}

static void index_type_variables(jb_names *names, const void *owner, const jb_list *variables)
{
	for (const jb_cell *cell = variables->first; cell; cell = cell->next) {
		const jb_written_type_variable *variable = cell->item;
		jb_names_remember(names, JB_ASK_TYPE_VARIABLE, owner, variable->name, variable);
	}
}

static bool index_class(jb_names *names, const jb_written_class *written)
{
	jb_resolved_class *known;

	if (jb_names_recall(names, JB_ASK_CLASS, NULL, written->name, &known)) {
		return jb_source_fail(names->source, written->place, "the class %s is declared twice",
			jb_source_dotted(names->source, written->name));
	}
	known = JB_ARENA_NEW(&names->source->arena, jb_resolved_class, 1);
	known->name = written->name;
	known->written = written;
	jb_names_remember(names, JB_ASK_CLASS, NULL, written->name, known);

	index_type_variables(names, written, &written->type_variables);
	for (const jb_cell *cell = written->members.first; cell; cell = cell->next) {
		const jb_written_member *member = cell->item;
		if (member->kind == JB_WRITTEN_FIELD) {
			jb_names_remember(names, JB_ASK_OWN_FIELD, written, member->name, member);
		}
		index_type_variables(names, member, &member->type_variables);
	}
	return true;
}

bool jb_names_start(jb_names *names, jb_source *source, jb_class_lookup lookup, void *context)
{
	const jb_compilation_unit *unit = NULL;

	*names = (jb_names){.source = source, .lookup = lookup, .lookup_context = context};
	zend_hash_init(&names->memory, 64, NULL, NULL, true);
	for (const jb_cell *cell = source->classes.first; cell; cell = cell->next) {
		const jb_written_class *written = cell->item;
		if (written->unit != unit) {
			unit = written->unit;
			index_imports(names, unit);
		}
		if (!index_class(names, written)) {
			return false;
		}
	}
	return true;
}

void jb_names_end(jb_names *names)
{
	zend_hash_destroy(&names->memory);
	smart_string_free_ex(&names->key, true);
	smart_string_free_ex(&names->guess, true);
}
