/* Evaluates the initialisers of constant fields, as javac does for a class file. */

/* An initialiser is read by precedence climbing, which gives up at the first thing that is not constant. */

#include "java/declaration/members.h"
#include "java/declaration/values.h"

#include <math.h>

typedef struct {
	jb_names *names;
	jb_name_scope scope;
	jb_java_scanner scanner;
	int token; /* read, but not yet used */
} evaluator;

static jb_constant read_expression(evaluator *reader);

static void advance(evaluator *reader)
{
	reader->token = jb_scan_java(&reader->scanner);
}

static bool accept_token(evaluator *reader, int token)
{
	if (reader->token != token) {
		return false;
	}
	advance(reader);
	return true;
}

static jb_type constant_type(const jb_written_type *type)
{
	if (type->dimensions > 0) {
		return JB_TYPE_VOID;
	}
	if (!type->name) {
		return type->primitive;
	}
	return strcmp(type->name, "String") == 0 || strcmp(type->name, "java.lang.String") == 0 ? JB_TYPE_OBJECT
																							: JB_TYPE_VOID;
}

/* While a field is being evaluated it is not constant, which is what a circle of fields comes to. */
static const jb_constant *written_value(jb_names *names, const jb_written_class *owner, const jb_written_member *field)
{
	jb_constant *value;

	if (jb_names_recall(names, JB_ASK_CONSTANT, field, "", &value)) {
		return value;
	}
	value = JB_ARENA_NEW(&names->source->arena, jb_constant, 1);
	*value = JB_NOT_CONSTANT;
	jb_names_remember(names, JB_ASK_CONSTANT, field, "", value);

	jb_type type = constant_type(&field->type);
	if (field->initializer && field->flags & JB_ACC_FINAL && type != JB_TYPE_VOID) {
		evaluator reader = {names, {owner, NULL}, {names->source, field->initializer, field->initializer}, 0};
		advance(&reader);
		jb_constant result = read_expression(&reader);
		if (reader.token == ',' || reader.token == ';') {
			*value = jb_constant_convert(result, type);
			value->capacity = 0;
		}
	}
	return value;
}

static const jb_constant *defined_value(jb_arena *arena, const jb_member_definition *field)
{
	jb_constant *value = JB_ARENA_NEW(arena, jb_constant, 1);

	value->type = field->has_constant ? jb_type_of(field->descriptor) : JB_TYPE_VOID;
	if (value->type == JB_TYPE_OBJECT) {
		value->length = strlen(field->string_constant);
		value->text = jb_arena_text(arena, field->string_constant);
	} else if (jb_type_is_floating(value->type)) {
		value->real = value->type == JB_TYPE_FLOAT ? field->constant.f : field->constant.d;
	} else {
		value->integer = jb_widen(value->type, field->constant).j;
	}
	return value;
}

static const jb_constant *own_field(jb_names *names, const jb_resolved_class *owner, const char *name, bool inheriting)
{
	const jb_written_member *field;

	if (owner->written && jb_names_recall(names, JB_ASK_OWN_FIELD, owner->written, name, &field)) {
		return inheriting && field->flags & JB_ACC_PRIVATE ? NULL : written_value(names, owner->written, field);
	}
	for (uint32_t i = 0; owner->definition && i < owner->definition->field_count; i++) {
		const jb_member_definition *defined = &owner->definition->fields[i];
		if (strcmp(defined->name, name) == 0 && !(inheriting && defined->flags & JB_ACC_PRIVATE)) {
			return defined_value(&names->source->arena, defined);
		}
	}
	return NULL;
}

/* The value of a class's own or inherited field, or NULL if it has none of that name. */
static const jb_constant *find_field(evaluator *reader, jb_resolved_class *owner, const char *name, bool inheriting)
{
	jb_names *names = reader->names;
	const jb_constant *value = owner ? own_field(names, owner, name, inheriting) : NULL;

	if (!owner || value || jb_names_recall(names, JB_ASK_FIELD, owner, name, &value)
		|| !jb_names_descend(names, reader->scanner.start, "classes inherit")) {
		return value;
	}
	for (const jb_cell *cell = jb_names_supertypes(names, owner)->first; cell && !value; cell = cell->next) {
		value = find_field(reader, cell->item, name, true);
	}
	names->depth--;
	jb_names_remember(names, JB_ASK_FIELD, owner, name, value);
	return value;
}

/* Looks through the static imports that are listed under `key`. */
static const jb_constant *imported_field(evaluator *reader, const char *key, const char *name)
{
	jb_names *names = reader->names;
	const jb_list *imports = jb_names_imports(names, reader->scope.owner->unit, key);
	const jb_constant *value = NULL;

	for (const jb_cell *cell = imports ? imports->first : NULL; cell && !value; cell = cell->next) {
		const jb_import *import = cell->item;
		const char *end = import->on_demand ? strchr(import->name, '\0') : strrchr(import->name, '.');
		if (import->is_static && end) {
			const char *owner = jb_arena_copy(&names->source->arena, import->name, (size_t) (end - import->name));
			value = find_field(reader, jb_names_imported_class(names, owner), name, false);
		}
	}
	return value;
}

static const jb_constant *field_in_scope(evaluator *reader, const char *name)
{
	const jb_constant *value = NULL;

	for (const jb_written_class *owner = reader->scope.owner; owner && !value; owner = owner->outer) {
		value = find_field(reader, jb_names_class(reader->names, owner->name), name, false);
	}
	if (!value) {
		value = imported_field(reader, name, name);
	}
	return value ? value : imported_field(reader, "*", name);
}

/* The literals that are words; the last four are javap's. */
static const jb_constant *word_literal(const char *word)
{
	static const struct {
		char word[sizeof("Infinityd")];
		jb_constant value;
	} literals[] = {
		{"true", {.type = JB_TYPE_BOOLEAN, .integer = 1}},
		{"false", {.type = JB_TYPE_BOOLEAN}},
		{"Infinityd", {.type = JB_TYPE_DOUBLE, .real = INFINITY}},
		{"Infinityf", {.type = JB_TYPE_FLOAT, .real = INFINITY}},
		{"NaNd", {.type = JB_TYPE_DOUBLE, .real = NAN}},
		{"NaNf", {.type = JB_TYPE_FLOAT, .real = NAN}},
	};

	for (size_t i = 0; i < JB_COUNT(literals); i++) {
		if (strcmp(word, literals[i].word) == 0) {
			return &literals[i].value;
		}
	}
	return NULL;
}

static jb_constant read_name(evaluator *reader)
{
	jb_written_type qualifier = {.place = reader->scanner.start};
	const char *name = jb_scanned_name(&reader->scanner);

	for (advance(reader); name && accept_token(reader, '.'); advance(reader)) {
		if (reader->token != JB_CODE_WORD
			|| (qualifier.name && !jb_tree_extend_name(reader->names->source, &qualifier, name))) {
			return JB_NOT_CONSTANT;
		}
		qualifier.name = qualifier.name ? qualifier.name : name;
		name = jb_scanned_name(&reader->scanner);
	}
	if (!name || reader->token == '(') {
		return JB_NOT_CONSTANT;
	}

	const jb_constant *value;
	if (qualifier.name) {
		value = find_field(reader, jb_names_class_in_scope(reader->names, reader->scope, qualifier.name), name, false);
	} else if (!(value = word_literal(name))) {
		value = field_in_scope(reader, name);
	}
	return value ? *value : JB_NOT_CONSTANT;
}

/* Having read `(`, moves past the rest of a cast that keeps a value constant. Returns JB_TYPE_VOID if there is none. */
static jb_type read_cast(evaluator *reader)
{
	const jb_java_scanner *scanner = &reader->scanner;
	jb_type type = jb_type_named(scanner->start, (size_t) (scanner->cursor - scanner->start));

	if (type == JB_TYPE_OBJECT && !jb_scanned_is(scanner, "String")) {
		return JB_TYPE_VOID;
	}

	evaluator ahead = *reader;
	advance(&ahead);
	if (!accept_token(&ahead, ')')) {
		return JB_TYPE_VOID;
	}
	*reader = ahead;
	return type;
}

static jb_constant read_operand(evaluator *reader);

static jb_constant read_bracketed(evaluator *reader)
{
	jb_type cast = read_cast(reader);

	if (cast != JB_TYPE_VOID) {
		return jb_constant_convert(read_operand(reader), cast);
	}
	jb_constant value = read_expression(reader);
	return accept_token(reader, ')') ? value : JB_NOT_CONSTANT;
}

static jb_constant read_operand(evaluator *reader)
{
	int token = reader->token;
	jb_constant value = JB_NOT_CONSTANT;

	if (!jb_names_descend(reader->names, reader->scanner.start, "a constant expression nests")) {
		return value;
	}
	if (token == JB_CODE_WORD) {
		value = read_name(reader);
	} else if (token >= JB_CODE_INTEGER && token <= JB_CODE_TEXT_BLOCK) {
		value = jb_literal_value(&reader->scanner, token);
		advance(reader);
	} else if (accept_token(reader, '(')) {
		value = read_bracketed(reader);
	} else if (token == '+' || token == '-' || token == '~' || token == '!') {
		advance(reader);
		value = jb_constant_unary(token, read_operand(reader));
	}
	reader->names->depth--;
	return value;
}

/* 0 for a token that is no binary operator. */
static unsigned precedence_of(int token)
{
	static const int levels[][4] = {
		{JB_CODE_OR},
		{JB_CODE_AND},
		{'|'},
		{'^'},
		{'&'},
		{JB_CODE_EQUAL, JB_CODE_UNEQUAL},
		{'<', '>', JB_CODE_AT_MOST, JB_CODE_AT_LEAST},
		{JB_CODE_SHIFT_LEFT, JB_CODE_SHIFT_RIGHT, JB_CODE_SHIFT_UNSIGNED},
		{'+', '-'},
		{'*', '/', '%'},
	};

	for (unsigned level = 0; level < JB_COUNT(levels); level++) {
		for (size_t i = 0; i < JB_COUNT(levels[0]) && levels[level][i]; i++) {
			if (levels[level][i] == token) {
				return level + 1;
			}
		}
	}
	return 0;
}

static jb_constant read_binary(evaluator *reader, unsigned lowest)
{
	jb_constant left = read_operand(reader);

	while (left.type != JB_TYPE_VOID && left.length <= JB_MAX_TEXT_LENGTH && precedence_of(reader->token) >= lowest) {
		int operation = reader->token;
		advance(reader);
		jb_constant right = read_binary(reader, precedence_of(operation) + 1);
		left = jb_constant_binary(&reader->names->source->arena, operation, left, right);
	}
	if (left.length > JB_MAX_TEXT_LENGTH) {
		jb_source_fail(
			reader->names->source, reader->scanner.start, "a constant is longer than %d bytes", JB_MAX_TEXT_LENGTH);
		return JB_NOT_CONSTANT;
	}
	return left;
}

static bool is_narrowable(jb_constant value, jb_type type)
{
	return value.type == JB_TYPE_INT && type < JB_TYPE_INT && type != JB_TYPE_BOOLEAN
		&& jb_constant_convert(value, type).integer == value.integer;
}

/* JLS 15.25. */
static jb_type conditional_type(jb_constant first, jb_constant second)
{
	if (first.type == second.type || is_narrowable(second, first.type)) {
		return first.type;
	}
	return is_narrowable(first, second.type) ? second.type : jb_constant_promotion(first.type, second.type);
}

static jb_constant read_expression(evaluator *reader)
{
	jb_constant condition = read_binary(reader, 1);

	if (condition.type != JB_TYPE_BOOLEAN || !accept_token(reader, '?')) {
		return condition;
	}
	if (!jb_names_descend(reader->names, reader->scanner.start, "a constant expression nests")) {
		return JB_NOT_CONSTANT;
	}
	jb_constant first = read_expression(reader);
	jb_constant second = accept_token(reader, ':') ? read_expression(reader) : JB_NOT_CONSTANT;
	reader->names->depth--;
	return jb_constant_convert(condition.integer ? first : second, conditional_type(first, second));
}

bool jb_define_constant(jb_names *names, const jb_written_class *owner, const jb_written_member *field, jb_arena *arena,
	jb_member_definition *definition)
{
	if (!field->initializer || !(field->flags & JB_ACC_STATIC)) {
		return true;
	}

	const jb_constant *value = written_value(names, owner, field);
	definition->has_initializer = true;
	definition->has_constant = value->type != JB_TYPE_VOID;
	if (value->type == JB_TYPE_OBJECT) {
		definition->string_constant = jb_arena_copy(arena, value->text, value->length);
	} else if (definition->has_constant) {
		definition->constant = jb_constant_primitive(*value);
	}
	return !names->source->failed;
}
