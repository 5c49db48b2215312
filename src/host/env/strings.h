/* Makes strings, and checks their use. A maker throws OutOfMemoryError and returns NULL if there is no room. */

#ifndef JB_HOST_ENV_STRINGS_H
#define JB_HOST_ENV_STRINGS_H

#include "host/classes/string.h"
#include "host/env/references.h"

ZEND_COLD jb_object *jb_string_no_room(jb_env *env, size_t unit_count);

/* These three take either form of UTF-8. */
static zend_always_inline jb_object *jb_string_from_surveyed(
	jb_env *env, const char *bytes, size_t length, jb_text_survey survey)
{
	jb_object *string = jb_string_new(bytes, length, survey);
	return EXPECTED(string) ? string : jb_string_no_room(env, survey.units);
}

jb_object *jb_string_from_utf8(jb_env *env, const char *bytes, size_t length);

static zend_always_inline jb_object *jb_string_from_text(jb_env *env, const char *text)
{
	return jb_string_from_utf8(env, text, strlen(text));
}

jb_object *jb_string_from_units(jb_env *env, const jchar *units, size_t count);

/* Takes over a smart_string on the C heap. */
jb_object *jb_string_from_builder(jb_env *env, smart_string *builder);

/* A byte[] of its standard UTF-8. Throws and returns NULL if there is no room. */
jb_array *jb_string_to_standard(jb_env *env, const jb_string *string);

/* Throws StringIndexOutOfBoundsException and returns false for a range outside a string or array. */
bool jb_string_check_range(jb_env *env, const jb_object *text, jint start, jlong length);

static zend_always_inline jb_string *jb_require_string(jb_env *env, jstring reference)
{
	jb_object *object = jb_require(env, reference, "the string");

	if (UNEXPECTED(object && object->class != jb_core.string)) {
		jb_wrong_object(env, object, "the string", "a String");
		return NULL;
	}
	return (jb_string *) object;
}

#endif
