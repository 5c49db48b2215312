/* A class file as a jb_class_definition. */

#include "java/classfile/class_file.h"

typedef struct {
	const jb_class_file *file;
	jb_arena *arena;
	const char **texts; /* by constant: many members may share one, and it is copied once */
} definer;

static const char *text_at(const definer *from, const uint8_t *index_at)
{
	uint16_t index = jb_load_u2(index_at);

	if (jb_constant_tag_at(from->file, index) != JB_CONSTANT_UTF8) {
		index = jb_load_u2(jb_constant_body(from->file, index));
	}
	if (!from->texts[index]) {
		jb_slice text = jb_constant_utf8(from->file, index);
		from->texts[index] = jb_arena_copy(from->arena, text.bytes, text.length);
	}
	return from->texts[index];
}

/* A damaged one is passed over, since nothing depends on it. */
static const char *signature_in(const definer *from, jb_attributes attributes)
{
	jb_attribute attribute;

	if (!jb_attributes_find(from->file, attributes, JB_SLICE("Signature"), &attribute)
		|| attribute.body.end - attribute.body.at != 2
		|| jb_constant_tag_at(from->file, jb_load_u2(attribute.body.at)) != JB_CONSTANT_UTF8) {
		return NULL;
	}
	return text_at(from, attribute.body.at);
}

static const char **signatures_of(const definer *from, const jb_class_member *members, uint32_t count)
{
	const char **signatures = JB_ARENA_NEW(from->arena, const char *, count);

	for (uint32_t i = 0; i < count; i++) {
		signatures[i] = signature_in(from, members[i].attributes);
	}
	return signatures;
}

/* A class file keeps the constants of the narrow types as ints. */
static jvalue narrow(jvalue number, jb_type type)
{
	return jb_widen(type, type == JB_TYPE_BOOLEAN ? (jvalue){.z = number.i & 1} : number);
}

static jb_member_definition *define_members(const definer *from, const jb_class_member *members, uint32_t count)
{
	jb_member_definition *definitions = JB_ARENA_NEW(from->arena, jb_member_definition, count);
	for (uint32_t i = 0; i < count; i++) {
		const uint8_t *header = members[i].attributes.start - JB_MEMBER_HEADER_SIZE;
		definitions[i].name = text_at(from, header + 2);
		definitions[i].descriptor = text_at(from, header + 4);
		definitions[i].flags = members[i].flags;
	}
	return definitions;
}

static void define_constants(const definer *from, jb_member_definition *fields)
{
	const jb_class_file *file = from->file;
	for (uint32_t i = 0; i < file->field_count; i++) {
		uint16_t index = fields[i].flags & JB_ACC_STATIC ? jb_field_constant(file, &file->fields[i]) : 0;
		fields[i].has_constant = index != 0;
		if (jb_constant_tag_at(file, index) == JB_CONSTANT_STRING) {
			fields[i].string_constant = text_at(from, jb_constant_body(file, index));
		} else if (index) {
			fields[i].constant = narrow(jb_constant_number(file, index), jb_type_of(fields[i].descriptor));
		}
	}
}

static jb_class_definition *define(const definer *from)
{
	const jb_class_file *file = from->file;
	jb_arena *arena = from->arena;
	jb_class_definition *definition = JB_ARENA_NEW(arena, jb_class_definition, 1);
	*definition = (jb_class_definition){
		.name = text_at(from, file->pool_end + 2),
		.superclass = file->superclass.length ? text_at(from, file->pool_end + 4) : NULL,
		.signature = signature_in(from, file->attributes),
		.interfaces = JB_ARENA_NEW(arena, const char *, file->interface_count),
		.fields = define_members(from, file->fields, file->field_count),
		.methods = define_members(from, file->methods, file->method_count),
		.field_signatures = signatures_of(from, file->fields, file->field_count),
		.method_signatures = signatures_of(from, file->methods, file->method_count),
		.file = {jb_arena_copy(arena, (const char *) file->bytes, file->length), file->length},
		.interface_count = file->interface_count,
		.field_count = file->field_count,
		.method_count = file->method_count,
		.flags = file->flags,
	};
	for (uint32_t i = 0; i < file->interface_count; i++) {
		definition->interfaces[i] = text_at(from, file->interfaces + 2 * (size_t) i);
	}
	define_constants(from, definition->fields);
	return definition;
}

jb_class_definition *jb_class_file_define(jb_slice bytes, const char *origin, jb_arena *arena, jb_error *error)
{
	jb_arena tables = {0};
	jb_class_file file;
	jb_class_definition *definition = NULL;

	if (jb_class_file_parse(&file, bytes, origin, &tables, error)) {
		definition = define(&(definer){&file, arena, JB_ARENA_NEW(&tables, const char *, file.constant_count)});
	}
	jb_arena_free(&tables);
	return definition;
}
