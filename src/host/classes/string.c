#include "host/classes/string.h"

/* Strings by their text, each with a count. */
static HashTable interned;

/* The caller fills in the text. */
static zend_always_inline jb_string *allocate(size_t utf_length, size_t unit_count, bool is_standard)
{
	jb_string *string = NULL;

	if (unit_count <= INT32_MAX) {
		string = (jb_string *) jb_heap_allocate(jb_core.string, sizeof(*string) + utf_length + 1, unit_count);
	}
	if (UNEXPECTED(!string)) {
		return NULL;
	}
	string->utf = string->storage;
	string->utf_length = utf_length;
	string->is_standard = is_standard;
	string->hash = 0;
	string->units = NULL;
	string->fields = NULL;
	string->storage[utf_length] = '\0';
	return string;
}

/* From well-formed modified UTF-8. */
static zend_always_inline jb_object *from_modified(const char *bytes, size_t length, jb_text_survey survey)
{
	jb_string *string = allocate(length, survey.units, jb_survey_is_standard(survey));

	if (string) {
		memcpy(string->storage, bytes, length);
	}
	return (jb_object *) string;
}

static zend_never_inline jb_object *from_recoded(const char *bytes, size_t length, jb_text_survey survey)
{
	char small[1024];
	char *modified = length <= sizeof(small) / 3 ? small : safe_pemalloc(length, 3, 0, true);
	size_t utf_length = jb_surveyed_to_modified_utf8(bytes, length, survey, modified);

	if (survey.marks & JB_TEXT_MALFORMED) {
		survey = jb_survey_text(modified, utf_length);
	} else {
		survey.marks = JB_TEXT_MODIFIED_ONLY;
	}
	jb_object *string = from_modified(modified, utf_length, survey);
	if (modified != small) {
		pefree(modified, true);
	}
	return string;
}

jb_object *jb_string_new(const char *bytes, size_t length, jb_text_survey survey)
{
	return EXPECTED(jb_survey_is_modified(survey)) ? from_modified(bytes, length, survey)
												   : from_recoded(bytes, length, survey);
}

jb_object *jb_string_of(const char *text)
{
	size_t length = strlen(text);
	return jb_string_new(text, length, jb_survey_text(text, length));
}

jb_object *jb_string_of_units(const jchar *units, size_t count)
{
	size_t length = jb_text_modified_utf8_length(units, count);
	jb_string *string = allocate(length, count, length == count);

	if (string) {
		jb_text_encode_modified_utf8(units, count, string->storage);
	}
	return (jb_object *) string;
}

const jchar *jb_string_units(jb_string *string)
{
	if (!string->units) {
		string->units = pecalloc(string->utf_length + 1, sizeof(jchar), true);
		jb_text_decode(string->utf, string->utf_length, string->units);
	}
	return string->units;
}

void jb_string_fill(jb_string *empty, const jb_string *text)
{
	if (text->utf_length > 0) {
		empty->utf = memcpy(pemalloc(text->utf_length + 1, true), text->utf, text->utf_length + 1);
		empty->utf_length = text->utf_length;
		empty->is_standard = text->is_standard;
		empty->object.length = text->object.length;
		pefree(empty->units, true);
		empty->units = NULL;
	}
}

static int drop_if_unused(zval *entry)
{
	jb_object *string = Z_PTR_P(entry);

	if (string->references > 1) {
		return ZEND_HASH_APPLY_KEEP;
	}
	jb_release(string);
	return ZEND_HASH_APPLY_REMOVE;
}

jb_object *jb_string_intern(jb_string *string)
{
	static uint32_t next_sweep;
	jb_object *found = zend_hash_str_find_ptr(jb_lazy_table(&interned), string->utf, string->utf_length);

	if (found) {
		return jb_retain(found);
	}
	if (zend_hash_num_elements(&interned) >= next_sweep) {
		zend_hash_apply(&interned, drop_if_unused);
		next_sweep = 2 * zend_hash_num_elements(&interned) + 1024;
	}
	zend_hash_str_add_new_ptr(&interned, string->utf, string->utf_length, jb_retain(&string->object));
	return jb_retain(&string->object);
}

jb_object *jb_string_literal(jb_slice text)
{
	jb_object *made = jb_string_new(text.bytes, text.length, jb_survey_text(text.bytes, text.length));
	jb_object *literal = made ? jb_string_intern((jb_string *) made) : NULL;

	jb_release(made);
	return literal;
}
