/* A string as the JDK's code sees it. */

#include "host/classes/string.h"

enum {
	VALUE,
	CODER,
	FIELD_COUNT = 4,
};

/* A coder says whether the bytes are ISO-8859-1, or UTF-16 in the processor's order. */
enum {
	LATIN1,
	UTF16,
};

static jb_array *new_bytes(size_t length)
{
	jb_array *array = NULL;

	if (length <= INT32_MAX) {
		array = (jb_array *) jb_heap_allocate(jb_core.arrays[JB_TYPE_BYTE], sizeof(jb_array) + length, length);
	}
	if (array) {
		array->elements = array->storage;
		array->lent = NULL;
	}
	return array;
}

static bool fits_latin1(const jchar *units, size_t count)
{
	jchar all = 0;

	for (size_t i = 0; i < count; i++) {
		all |= units[i];
	}
	return all <= UINT8_MAX;
}

/* With no room, the byte[] is null. */
static void make_fields(jb_string *string)
{
	size_t count = string->object.length;
	const jchar *units = jb_string_is_plain(string) ? NULL : jb_string_units(string);
	bool is_wide = units && !fits_latin1(units, count);
	jb_array *bytes = new_bytes(is_wide ? count * sizeof(jchar) : count);

	if (bytes && (!units || is_wide)) {
		memcpy(bytes->elements, is_wide ? (const char *) units : string->utf, bytes->object.length);
	}
	for (size_t i = 0; bytes && units && !is_wide && i < count; i++) {
		bytes->elements[i] = (char) units[i];
	}
	string->fields =
		memset(pemalloc(FIELD_COUNT * sizeof(jb_hosted_value), true), 0, FIELD_COUNT * sizeof(jb_hosted_value));
	string->fields[VALUE].object = (jb_object *) bytes;
	string->fields[CODER].j = is_wide ? UTF16 : LATIN1;
}

jb_hosted_value *jb_string_field(jb_string *string, const jb_field *field)
{
	static const char *const names[FIELD_COUNT][2] = {
		{"value", "[B"}, {"coder", "B"}, {"hash", "I"}, {"hashIsZero", "Z"}};
	static const jb_hosted_member *fields[FIELD_COUNT];

	if (UNEXPECTED(!string->fields)) {
		make_fields(string);
	}
	for (size_t i = 0; i < FIELD_COUNT; i++) {
		if (UNEXPECTED(!fields[i])) {
			fields[i] = jb_member_declared(jb_core.string, names[i][0], names[i][1], 0);
		}
		if (fields[i] == &field->member) {
			return &string->fields[i];
		}
	}
	return NULL;
}

static jb_object *decode_latin1(const char *bytes, size_t length)
{
	if (jb_text_is_plain(bytes, length)) {
		return jb_string_new(bytes, length, (jb_text_survey){.units = length});
	}
	jchar *units = safe_pemalloc(length, sizeof(jchar), 0, true);
	for (size_t i = 0; i < length; i++) {
		units[i] = (uint8_t) bytes[i];
	}
	jb_object *string = jb_string_of_units(units, length);
	pefree(units, true);
	return string;
}

bool jb_string_seal(jb_string *string)
{
	const jb_array *value = string->fields ? (const jb_array *) string->fields[VALUE].object : NULL;

	/* One constructor may have called another, and native code may hold the text of one that is made twice. */
	if (!value || value->object.class != jb_core.arrays[JB_TYPE_BYTE] || string->utf_length || string->object.pins) {
		return true;
	}
	size_t length = value->object.length;
	jb_object *text = string->fields[CODER].i == LATIN1
		? decode_latin1(value->elements, length)
		: jb_string_of_units((const jchar *) value->elements, length / sizeof(jchar));
	if (!text) {
		return false;
	}
	jb_string_fill(string, (const jb_string *) text);
	jb_release(text);
	return true;
}
