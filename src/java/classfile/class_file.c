#include "java/classfile/class_file.h"

#include "java/text/text.h"

#define LAST_TAG JB_CONSTANT_PACKAGE

enum {
	HANDLE_LAST_FIELD_KIND = 4,
	HANDLE_LAST_KIND = 9
};

/* With the tag. A text's bytes come on top; 0 marks a tag that does not exist. */
static const uint8_t constant_sizes[LAST_TAG + 1] = {
	[JB_CONSTANT_UTF8] = 3,
	[JB_CONSTANT_INTEGER] = 5,
	[JB_CONSTANT_FLOAT] = 5,
	[JB_CONSTANT_LONG] = 9,
	[JB_CONSTANT_DOUBLE] = 9,
	[JB_CONSTANT_CLASS] = 3,
	[JB_CONSTANT_STRING] = 3,
	[JB_CONSTANT_FIELD] = 5,
	[JB_CONSTANT_METHOD] = 5,
	[JB_CONSTANT_INTERFACE_METHOD] = 5,
	[JB_CONSTANT_NAME_AND_TYPE] = 5,
	[JB_CONSTANT_METHOD_HANDLE] = 4,
	[JB_CONSTANT_METHOD_TYPE] = 3,
	[JB_CONSTANT_DYNAMIC] = 5,
	[JB_CONSTANT_INVOKE_DYNAMIC] = 5,
	[JB_CONSTANT_MODULE] = 3,
	[JB_CONSTANT_PACKAGE] = 3,
};

bool jb_class_file_fail(const jb_class_file *file, const uint8_t *at, jb_error *error, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	char *cause = jb_format_va(format, arguments);
	va_end(arguments);

	jb_fail(error, JB_ERROR_FORMAT, "Bad class file%s%s at offset %zu: %s", file->origin ? " " : "",
		file->origin ? file->origin : "", (size_t) (at - file->bytes), cause);
	free(cause);
	return false;
}

static bool truncated(const jb_class_file *file, const jb_reader *reader, const char *part, jb_error *error)
{
	return jb_class_file_fail(file, reader->at, error, "it ends within %s", part);
}

size_t jb_constant_size(const jb_class_file *file, uint32_t index)
{
	const uint8_t *constant = file->bytes + file->constants[index];
	return constant_sizes[*constant] + (*constant == JB_CONSTANT_UTF8 ? (size_t) jb_load_u2(constant + 1) : 0);
}

jvalue jb_constant_number(const jb_class_file *file, uint32_t index)
{
	const uint8_t *body = jb_constant_body(file, index);
	jvalue value = {.j = 0};

	if (body[-1] == JB_CONSTANT_LONG || body[-1] == JB_CONSTANT_DOUBLE) {
		value.j = (jlong) ((uint64_t) jb_load_u4(body) << 32 | jb_load_u4(body + 4));
	} else {
		value.i = (jint) jb_load_u4(body);
	}
	return value;
}

static bool read_pool(jb_class_file *file, jb_reader *reader, jb_arena *arena, jb_error *error)
{
	file->constant_count = jb_read_u2(reader);
	if (file->constant_count > reader->end - reader->at || reader->failed) {
		return truncated(file, reader, "the constant pool", error);
	}
	file->constants = JB_ARENA_NEW(arena, uint32_t, file->constant_count);
	file->text_uses = JB_ARENA_NEW(arena, uint8_t, file->constant_count);

	for (uint32_t index = 1; index < file->constant_count; index++) {
		const uint8_t *start = reader->at;
		uint8_t tag = jb_read_u1(reader);

		if (tag == JB_CONSTANT_UTF8) {
			uint16_t length = jb_read_u2(reader);
			if (jb_skip(reader, length) && !jb_text_is_modified_utf8((const char *) start + 3, length)) {
				return jb_class_file_fail(file, start, error, "constant #%u is not modified UTF-8", index);
			}
		} else if (tag <= LAST_TAG && constant_sizes[tag]) {
			jb_skip(reader, constant_sizes[tag] - 1u);
		} else if (!reader->failed) {
			return jb_class_file_fail(file, start, error, "constant #%u has the unknown tag %u", index, tag);
		}
		if (reader->failed) {
			return truncated(file, reader, "the constant pool", error);
		}
		file->constants[index] = (uint32_t) (start - file->bytes);
		if ((tag == JB_CONSTANT_LONG || tag == JB_CONSTANT_DOUBLE) && ++index == file->constant_count) {
			return jb_class_file_fail(file, start, error, "the last constant needs two indices");
		}
	}
	file->pool_end = reader->at;
	return true;
}

static bool refers_to(const jb_class_file *file, const uint8_t *at, jb_constant_tag tag)
{
	return jb_constant_tag_at(file, jb_load_u2(at)) == tag;
}

typedef enum {
	CLASS_NAME = 1,
	FIELD_DESCRIPTOR = 2,
	METHOD_DESCRIPTOR = 4
} text_use;

static bool suits(jb_slice text, text_use use)
{
	if (use == METHOD_DESCRIPTOR) {
		return jb_method_descriptor_is_valid(text.bytes, text.length);
	}
	if (use == FIELD_DESCRIPTOR || (text.length && text.bytes[0] == '[')) {
		return jb_field_descriptor_is_valid(text.bytes, text.length);
	}
	return jb_class_name_is_valid(text.bytes, text.length);
}

/* Each text is judged once for each use, however many constants and members share it. */
static bool is_text_at(const jb_class_file *file, const uint8_t *at, text_use use)
{
	uint16_t index = jb_load_u2(at);

	if (!refers_to(file, at, JB_CONSTANT_UTF8)
		|| !((file->text_uses[index] & use) || suits(jb_constant_utf8(file, index), use))) {
		return false;
	}
	file->text_uses[index] |= use;
	return true;
}

static bool is_descriptor_at(const jb_class_file *file, const uint8_t *at, bool of_method)
{
	return is_text_at(file, at, of_method ? METHOD_DESCRIPTOR : FIELD_DESCRIPTOR);
}

static bool is_name_and_type_at(const jb_class_file *file, const uint8_t *at, bool of_method)
{
	return refers_to(file, at, JB_CONSTANT_NAME_AND_TYPE)
		&& is_descriptor_at(file, jb_constant_body(file, jb_load_u2(at)) + 2, of_method);
}

static bool constant_is_sound(const jb_class_file *file, uint32_t index)
{
	const uint8_t *body = jb_constant_body(file, index);
	jb_constant_tag tag = jb_constant_tag_at(file, index);

	switch (tag) {
		case JB_CONSTANT_CLASS:
			return is_text_at(file, body, CLASS_NAME);
		case JB_CONSTANT_STRING:
		case JB_CONSTANT_MODULE:
		case JB_CONSTANT_PACKAGE:
			return refers_to(file, body, JB_CONSTANT_UTF8);
		case JB_CONSTANT_METHOD_TYPE:
			return is_descriptor_at(file, body, true);
		case JB_CONSTANT_NAME_AND_TYPE:
			return refers_to(file, body, JB_CONSTANT_UTF8) && refers_to(file, body + 2, JB_CONSTANT_UTF8);
		case JB_CONSTANT_FIELD:
		case JB_CONSTANT_METHOD:
		case JB_CONSTANT_INTERFACE_METHOD:
			return refers_to(file, body, JB_CONSTANT_CLASS)
				&& is_name_and_type_at(file, body + 2, tag != JB_CONSTANT_FIELD);
		case JB_CONSTANT_DYNAMIC:
		case JB_CONSTANT_INVOKE_DYNAMIC:
			return is_name_and_type_at(file, body + 2, tag == JB_CONSTANT_INVOKE_DYNAMIC);
		case JB_CONSTANT_METHOD_HANDLE: {
			jb_constant_tag target = jb_constant_tag_at(file, jb_load_u2(body + 1));
			return body[0] >= 1 && body[0] <= HANDLE_LAST_KIND && jb_constant_is_member(target)
				&& (target == JB_CONSTANT_FIELD) == (body[0] <= HANDLE_LAST_FIELD_KIND);
		}
		default:
			return true;
	}
}

static bool check_pool(const jb_class_file *file, jb_error *error)
{
	for (uint32_t index = 1; index < file->constant_count; index++) {
		if (!constant_is_sound(file, index)) {
			return jb_class_file_fail(file, file->bytes + file->constants[index], error,
				"constant #%u refers to the wrong kind of constant, or to a malformed name or descriptor", index);
		}
	}
	return true;
}

static bool read_class_name(const jb_class_file *file, jb_reader *reader, jb_slice *name, jb_error *error)
{
	uint16_t index = jb_read_u2(reader);
	if (reader->failed) {
		return truncated(file, reader, "the class's names", error);
	}
	if (jb_constant_tag_at(file, index) != JB_CONSTANT_CLASS || jb_constant_text(file, index).bytes[0] == '[') {
		return jb_class_file_fail(file, reader->at - 2, error, "constant #%u is not a class", index);
	}
	*name = jb_constant_text(file, index);
	return true;
}

static bool read_names(jb_class_file *file, jb_reader *reader, jb_error *error)
{
	file->flags = jb_read_u2(reader);
	if (!read_class_name(file, reader, &file->name, error)) {
		return false;
	}
	bool is_root = JB_SLICE_IS(file->name, "java/lang/Object") || JB_SLICE_IS(file->name, "module-info");
	if (is_root) {
		file->superclass = JB_SLICE("");
		jb_skip(reader, 2);
	} else if (!read_class_name(file, reader, &file->superclass, error)) {
		return false;
	}

	file->interface_count = jb_read_u2(reader);
	file->interfaces = reader->at;
	for (uint32_t i = 0; i < file->interface_count; i++) {
		jb_slice interface_name;
		if (!read_class_name(file, reader, &interface_name, error)) {
			return false;
		}
	}
	return true;
}

bool jb_attributes_read(const jb_class_file *file, jb_reader *reader, jb_attributes *attributes, jb_error *error)
{
	attributes->start = reader->at;
	for (uint32_t left = jb_read_u2(reader); left; left--) {
		const uint8_t *start = reader->at;
		if (!jb_skip(reader, 2) || !jb_skip(reader, jb_read_u4(reader))) {
			break;
		}
		if (!refers_to(file, start, JB_CONSTANT_UTF8)) {
			return jb_class_file_fail(file, start, error, "an attribute has no name");
		}
	}
	attributes->end = reader->at;
	return !reader->failed || truncated(file, reader, "an attribute", error);
}

bool jb_attributes_find(const jb_class_file *file, jb_attributes attributes, jb_slice name, jb_attribute *attribute)
{
	for (attribute->start = NULL; jb_attributes_next(file, attributes, attribute);) {
		if (jb_slice_equals(attribute->name, name)) {
			return true;
		}
	}
	return false;
}

static jb_constant_tag tag_of_constant_field(jb_slice descriptor)
{
	switch (descriptor.bytes[0]) {
		case 'J':
			return JB_CONSTANT_LONG;
		case 'F':
			return JB_CONSTANT_FLOAT;
		case 'D':
			return JB_CONSTANT_DOUBLE;
		case 'L':
		case '[':
			return JB_SLICE_IS(descriptor, "Ljava/lang/String;") ? JB_CONSTANT_STRING : JB_CONSTANT_NONE;
		default:
			return JB_CONSTANT_INTEGER;
	}
}

uint16_t jb_field_constant(const jb_class_file *file, const jb_class_member *field)
{
	jb_attribute attribute;
	if (!jb_attributes_find(file, field->attributes, JB_SLICE("ConstantValue"), &attribute)) {
		return 0;
	}
	uint16_t index = jb_read_u2(&attribute.body);
	jb_constant_tag tag = jb_constant_tag_at(file, index);
	return tag != JB_CONSTANT_NONE && tag == tag_of_constant_field(field->descriptor) ? index : 0;
}

static bool read_member(
	const jb_class_file *file, jb_reader *reader, jb_class_member *member, bool is_method, jb_error *error)
{
	const uint8_t *start = reader->at;
	const char *kind = is_method ? "a method" : "a field";

	if (!jb_skip(reader, JB_MEMBER_HEADER_SIZE)) {
		return truncated(file, reader, kind, error);
	}
	if (!refers_to(file, start + 2, JB_CONSTANT_UTF8) || !jb_constant_utf8(file, jb_load_u2(start + 2)).length) {
		return jb_class_file_fail(file, start + 2, error, "%s has no name", kind);
	}
	member->flags = jb_load_u2(start);
	member->name = jb_constant_utf8(file, jb_load_u2(start + 2));
	if (!is_descriptor_at(file, start + 4, is_method)) {
		return jb_class_file_fail(
			file, start + 4, error, "%.*s has a malformed descriptor", JB_SLICE_ARGUMENTS(member->name));
	}
	member->descriptor = jb_constant_utf8(file, jb_load_u2(start + 4));
	if (!jb_attributes_read(file, reader, &member->attributes, error)) {
		return false;
	}

	jb_attribute value;
	if (!is_method && (member->flags & JB_ACC_STATIC) && !jb_field_constant(file, member)
		&& jb_attributes_find(file, member->attributes, JB_SLICE("ConstantValue"), &value)) {
		return jb_class_file_fail(
			file, value.start, error, "the value of %.*s is not of its type", JB_SLICE_ARGUMENTS(member->name));
	}
	return true;
}

static jb_class_member *read_members(
	const jb_class_file *file, jb_reader *reader, uint16_t *count, bool methods, jb_arena *arena, jb_error *error)
{
	*count = jb_read_u2(reader);
	if (reader->failed || *count > (reader->end - reader->at) / JB_MEMBER_HEADER_SIZE) {
		truncated(file, reader, methods ? "the methods" : "the fields", error);
		return NULL;
	}
	jb_class_member *members = JB_ARENA_NEW(arena, jb_class_member, *count);
	for (uint32_t i = 0; i < *count; i++) {
		if (!read_member(file, reader, &members[i], methods, error)) {
			return NULL;
		}
	}
	return members;
}

bool jb_class_file_parse(jb_class_file *file, jb_slice bytes, const char *origin, jb_arena *arena, jb_error *error)
{
	const uint8_t *start = (const uint8_t *) (bytes.length ? bytes.bytes : "");
	jb_reader reader = {start, start + bytes.length, false};

	*file = (jb_class_file){.origin = origin, .bytes = start, .length = bytes.length};
	if (jb_read_u4(&reader) != JB_CLASS_MAGIC) {
		return jb_class_file_fail(file, start, error, "it does not start with CA FE BA BE");
	}
	if (bytes.length > JB_CLASS_SIZE_LIMIT) {
		return jb_class_file_fail(file, start, error, "it is over the limit of %zu MiB", JB_CLASS_SIZE_LIMIT >> 20);
	}
	file->minor_version = jb_read_u2(&reader);
	file->major_version = jb_read_u2(&reader);
	if (reader.failed) {
		return truncated(file, &reader, "the version", error);
	}
	if (file->major_version < JB_CLASS_OLDEST_VERSION) {
		return jb_class_file_fail(file, reader.at - 2, error, "there is no version %u", file->major_version);
	}
	if (!read_pool(file, &reader, arena, error) || !check_pool(file, error) || !read_names(file, &reader, error)) {
		return false;
	}
	file->fields = read_members(file, &reader, &file->field_count, false, arena, error);
	file->methods = file->fields ? read_members(file, &reader, &file->method_count, true, arena, error) : NULL;
	if (!file->methods || !jb_attributes_read(file, &reader, &file->attributes, error)) {
		return false;
	}
	return reader.at == reader.end || jb_class_file_fail(file, reader.at, error, "bytes follow the end of the class");
}
