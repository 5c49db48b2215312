#include "java/types.h"

#include "java/bytes.h"

#include <math.h>

#define TYPE_TRAITS(NAME, Name, keyword, type, member, descriptor, box) \
	[JB_TYPE_##NAME] = {keyword, box, descriptor, sizeof(type)},

/* clang-format off */
const jb_type_traits jb_types[JB_TYPE_VOID + 1] = {
	JB_PRIMITIVES(TYPE_TRAITS)
	[JB_TYPE_OBJECT] = {NULL, NULL, 'L', sizeof(jobject)},
	[JB_TYPE_VOID] = {"void", "java/lang/Void", 'V', 0},
};
/* clang-format on */

#define TYPE_CASE(NAME, Name, keyword, type, member, descriptor, box) \
	case descriptor: \
		return JB_TYPE_##NAME;

jb_type jb_type_of(const char *descriptor)
{
	switch (*descriptor) {
		JB_PRIMITIVES(TYPE_CASE)
		case 'V':
			return JB_TYPE_VOID;
		default:
			return JB_TYPE_OBJECT;
	}
}

/* Java's cast saturates, where C's is undefined. */
jlong jb_truncate_fraction(double number, jb_type to)
{
	jlong highest = to == JB_TYPE_LONG ? INT64_MAX : INT32_MAX;

	if (number >= (double) highest) {
		return highest;
	}
	if (number <= (double) (-highest - 1)) {
		return -highest - 1;
	}
	return isnan(number) ? 0 : (jlong) number;
}

static uint64_t zero_bytes(uint64_t word)
{
	return (word - JB_EVERY_BYTE(1)) & ~word & JB_EVERY_BYTE(0x80);
}

/* Whether any of eight characters is forbidden in a name, or is a slash with another after it. */
static bool spoils_name(const char *nine)
{
	uint64_t word = jb_load_word(nine);
	uint64_t next = jb_load_word(nine + 1);

	return zero_bytes(word) | zero_bytes(word ^ JB_EVERY_BYTE('.')) | zero_bytes(word ^ JB_EVERY_BYTE(';'))
		| zero_bytes(word ^ JB_EVERY_BYTE('[')) | zero_bytes((word ^ JB_EVERY_BYTE('/')) | (next ^ JB_EVERY_BYTE('/')));
}

/* Names are most of a class file, so they are checked a word at a time. */
bool jb_class_name_is_valid(const char *text, size_t length)
{
	char previous = '/';
	size_t i = 0;

	if (length > sizeof(uint64_t) && text[0] != '/') {
		size_t last = length - sizeof(uint64_t) - 1;
		for (; i < last; i += sizeof(uint64_t)) {
			if (spoils_name(text + i)) {
				return false;
			}
		}
		if (spoils_name(text + last)) {
			return false;
		}
		i = length - 1;
		previous = text[i - 1];
	}
	for (; i < length; i++) {
		char character = text[i];
		if (character == '.' || character == ';' || character == '[' || character == '\0') {
			return false;
		}
		if (character == '/' && previous == '/') {
			return false;
		}
		previous = character;
	}
	return previous != '/';
}

/* The length of the field descriptor at the start of `text`, or 0 if there is no valid one. */
static size_t field_descriptor_length(const char *text, size_t length)
{
	size_t dimensions = 0;

	while (dimensions < length && text[dimensions] == '[') {
		dimensions++;
	}
	if (dimensions == length || dimensions > JB_MAX_DIMENSIONS) {
		return 0;
	}
	if (text[dimensions] != 'L') {
		return jb_type_of(text + dimensions) < JB_PRIMITIVE_COUNT ? dimensions + 1 : 0;
	}

	const char *name = text + dimensions + 1;
	const char *end = memchr(name, ';', length - dimensions - 1);
	return end && jb_class_name_is_valid(name, end - name) ? (size_t) (end + 1 - text) : 0;
}

bool jb_field_descriptor_is_valid(const char *text, size_t length)
{
	return length > 0 && field_descriptor_length(text, length) == length;
}

bool jb_method_descriptor_is_valid(const char *text, size_t length)
{
	size_t at = 1;
	uint32_t count = 0;

	if (length == 0 || text[0] != '(') {
		return false;
	}
	while (at < length && text[at] != ')') {
		size_t step = field_descriptor_length(text + at, length - at);
		if (step == 0 || ++count > JB_MAX_PARAMETERS) {
			return false;
		}
		at += step;
	}
	if (++at >= length) {
		return false;
	}
	return (text[at] == 'V' && at + 1 == length) || jb_field_descriptor_is_valid(text + at, length - at);
}

const char *jb_descriptor_next(const char *type)
{
	while (*type == '[') {
		type++;
	}
	return (*type == 'L' ? strchr(type, ';') : type) + 1;
}

const char *jb_descriptor_result(const char *descriptor)
{
	const char *type = descriptor + 1;

	while (*type != ')') {
		type = jb_descriptor_next(type);
	}
	return type + 1;
}

uint32_t jb_descriptor_parameter_count(const char *descriptor)
{
	uint32_t count = 0;

	for (const char *type = descriptor + 1; *type != ')'; type = jb_descriptor_next(type)) {
		count++;
	}
	return count;
}

static void append_replacing(smart_string *text, const char *name, size_t length, char from, char to)
{
	for (size_t i = 0; i < length; i++) {
		smart_string_appendc_ex(text, (char) (name[i] == from ? to : name[i]), true);
	}
	smart_string_0(text);
}

void jb_append_type_name(smart_string *text, const char *type)
{
	size_t dimensions = strspn(type, "[");
	const char *element = type + dimensions;

	if (*element == 'L') {
		append_replacing(text, element + 1, strcspn(element + 1, ";"), '/', '.');
	} else {
		jb_append_text(text, jb_types[jb_type_of(element)].keyword);
	}
	while (dimensions-- > 0) {
		jb_append_text(text, "[]");
	}
}

void jb_append_class_name(smart_string *text, const char *internal_name)
{
	size_t length = strlen(internal_name);

	if (internal_name[0] == '[' && jb_field_descriptor_is_valid(internal_name, length)) {
		jb_append_type_name(text, internal_name);
	} else {
		append_replacing(text, internal_name, length, '/', '.');
	}
}

jb_type jb_type_named(const char *keyword, size_t length)
{
	for (jb_type type = 0; type < JB_PRIMITIVE_COUNT; type++) {
		if (strlen(jb_types[type].keyword) == length && memcmp(jb_types[type].keyword, keyword, length) == 0) {
			return type;
		}
	}
	return JB_TYPE_OBJECT;
}

jb_type jb_type_boxed_by(const char *name, size_t length)
{
	jb_type type = 0;

	while (
		type < JB_PRIMITIVE_COUNT && (strncmp(name, jb_types[type].box, length) != 0 || jb_types[type].box[length])) {
		type++;
	}
	return type;
}

bool jb_descriptor_names(const char *descriptor, const char *internal_name)
{
	size_t length = strlen(internal_name);

	if (internal_name[0] == '[') {
		return strncmp(descriptor, internal_name, length) == 0;
	}
	return descriptor[0] == 'L' && strncmp(descriptor + 1, internal_name, length) == 0 && descriptor[1 + length] == ';';
}

bool jb_append_internal_name(smart_string *text, const char *name, size_t length)
{
	size_t start = text->len;
	size_t dimensions = 0;

	while (length > 2 && name[length - 2] == '[' && name[length - 1] == ']') {
		smart_string_appendc_ex(text, '[', true);
		length -= 2;
		dimensions++;
	}
	if (length == 0) {
		return false;
	}

	jb_type element = jb_type_named(name, length);
	if (dimensions == 0) {
		append_replacing(text, name, length, '.', '/');
	} else if (element != JB_TYPE_OBJECT) {
		jb_append_text(text, (const char[]){jb_types[element].descriptor, '\0'});
	} else {
		smart_string_appendc_ex(text, 'L', true);
		append_replacing(text, name, length, '.', '/');
		jb_append_text(text, ";");
	}

	const char *internal = text->c + start;
	return internal[0] == '[' ? jb_field_descriptor_is_valid(internal, text->len - start)
							  : jb_class_name_is_valid(internal, text->len - start);
}
