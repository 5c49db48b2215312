#include "host/env/strings.h"

#include "host/env/arrays.h"
#include "host/env/exceptions.h"

jb_object *jb_string_no_room(jb_env *env, size_t unit_count)
{
	jb_env_throw(env, "java/lang/OutOfMemoryError", "cannot allocate a string of %zu characters", unit_count);
	return NULL;
}

jb_object *jb_string_from_units(jb_env *env, const jchar *units, size_t count)
{
	jb_object *string = jb_string_of_units(units, count);
	return string ? string : jb_string_no_room(env, count);
}

jb_object *jb_string_from_utf8(jb_env *env, const char *bytes, size_t length)
{
	return jb_string_from_surveyed(env, bytes, length, jb_survey_text(bytes, length));
}

jb_object *jb_string_from_builder(jb_env *env, smart_string *builder)
{
	jb_object *string = jb_string_from_utf8(env, builder->c ? builder->c : "", builder->len);

	smart_string_free_ex(builder, true);
	return string;
}

jb_array *jb_string_to_standard(jb_env *env, const jb_string *string)
{
	if (string->is_standard) {
		return (jb_array *) jb_array_from_bytes(env, string->utf, string->utf_length);
	}
	char *bytes = safe_pemalloc(string->utf_length, 3, 1, true);
	jb_object *array = jb_array_from_bytes(env, bytes, jb_text_to_utf8(string->utf, string->utf_length, bytes));
	pefree(bytes, true);
	return (jb_array *) array;
}

bool jb_string_check_range(jb_env *env, const jb_object *text, jint start, jlong length)
{
	if (start >= 0 && length >= 0 && start + length <= text->length) {
		return true;
	}
	return jb_env_throw(env, "java/lang/StringIndexOutOfBoundsException", "offset %d, count %lld, length %u",
		(int) start, (long long) length, text->length);
}
