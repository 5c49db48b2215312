#include "host/classes/source.h"

#define LINE_NUMBER_SIZE 4

struct jb_class_source {
	jb_slice bytes;
	jb_class_file file; /* parsed when first needed */
};

jb_class_source *jb_source_keep(jb_slice bytes)
{
	jb_class_source *source = JB_ARENA_NEW(&jb_permanent, jb_class_source, 1);

	source->bytes = (jb_slice){jb_arena_copy(&jb_permanent, bytes.bytes, bytes.length), bytes.length};
	return source;
}

const jb_class_file *jb_source_file(jb_class_source *source)
{
	if (!source->file.bytes) {
		jb_class_file_parse(&source->file, source->bytes, NULL, &jb_permanent, NULL);
	}
	return &source->file;
}

bool jb_method_code(const jb_method *method, jb_code *code, jb_error *error)
{
	const jb_class_file *file = jb_source_file(method->bytecode.source);

	return jb_code_read(file, &file->methods[method->bytecode.index], code, error)
		&& (code->bytes || jb_fail(error, JB_ERROR_FORMAT, "it has no code, but is neither abstract nor native"));
}

int jb_method_line(const jb_method *method, uint32_t offset)
{
	jb_code code;
	jb_attribute table;
	uint32_t nearest = 0;
	int line = -1;

	if (!jb_method_code(method, &code, NULL)
		|| !jb_attributes_find(code.file, code.attributes, JB_SLICE("LineNumberTable"), &table)) {
		return line;
	}
	jb_read_u2(&table.body);
	for (const uint8_t *row = table.body.at; jb_skip(&table.body, LINE_NUMBER_SIZE); row += LINE_NUMBER_SIZE) {
		if (jb_load_u2(row) <= offset && jb_load_u2(row) >= nearest) {
			nearest = jb_load_u2(row);
			line = jb_load_u2(row + 2);
		}
	}
	return line;
}

/* Empty unless the constant is a text, or a class, as wanted. */
static jb_slice text_at(const jb_class_file *file, uint32_t index, jb_constant_tag tag)
{
	if (jb_constant_tag_at(file, index) != tag) {
		return JB_SLICE("");
	}
	return tag == JB_CONSTANT_UTF8 ? jb_constant_utf8(file, index) : jb_constant_text(file, index);
}

jb_slice jb_method_file_name(const jb_method *method)
{
	jb_class_source *source = method->bytecode.source ? method->bytecode.source : method->member.owner->source;
	const jb_class_file *file = source ? jb_source_file(source) : NULL;
	jb_attribute attribute;

	if (!file || !jb_attributes_find(file, file->attributes, JB_SLICE("SourceFile"), &attribute)) {
		return JB_SLICE("");
	}
	return text_at(file, jb_read_u2(&attribute.body), JB_CONSTANT_UTF8);
}

void jb_append_declared_exceptions(smart_string *names, const jb_method *method)
{
	jb_class_complete(method->member.owner);
	jb_class_source *source = method->member.owner->source;
	const jb_class_file *file = source ? jb_source_file(source) : NULL;
	const jb_class_member *member = file
		? jb_class_file_member(file, jb_slice_of(method->member.name), jb_slice_of(method->member.descriptor))
		: NULL;
	jb_attribute table;

	if (!member || !jb_attributes_find(file, member->attributes, JB_SLICE("Exceptions"), &table)) {
		return;
	}
	for (uint32_t left = jb_read_u2(&table.body); left > 0 && !table.body.failed; left--) {
		jb_slice name = text_at(file, jb_read_u2(&table.body), JB_CONSTANT_CLASS);
		jb_append_format(names, "%.*s ", JB_SLICE_ARGUMENTS(name));
	}
}

static jb_nesting read_nesting(const jb_class_file *file, const uint8_t *row)
{
	uint32_t outer = jb_load_u2(row + 2);
	bool is_local = outer == 0;
	jb_attribute method;

	if (is_local && jb_attributes_find(file, file->attributes, JB_SLICE("EnclosingMethod"), &method)) {
		outer = jb_read_u2(&method.body);
	}
	return (jb_nesting){true, is_local, text_at(file, outer, JB_CONSTANT_CLASS),
		text_at(file, jb_load_u2(row + 4), JB_CONSTANT_UTF8), jb_load_u2(row + 6)};
}

jb_nesting jb_class_nesting(jb_class *class)
{
	jb_attribute table;

	if (!strchr(class->name, '$')) {
		return (jb_nesting){0};
	}
	jb_class_complete(class);
	const jb_class_file *file = class->source ? jb_source_file(class->source) : NULL;
	if (!file || !jb_attributes_find(file, file->attributes, JB_SLICE("InnerClasses"), &table)) {
		return (jb_nesting){0};
	}
	jb_read_u2(&table.body);
	for (const uint8_t *row = table.body.at; jb_skip(&table.body, JB_INNER_CLASS_SIZE); row += JB_INNER_CLASS_SIZE) {
		if (jb_slice_equals(text_at(file, jb_load_u2(row), JB_CONSTANT_CLASS), file->name)) {
			return read_nesting(file, row);
		}
	}
	return (jb_nesting){0};
}
