/* java.lang.String, and JNI's string functions. A string is kept as modified UTF-8, which is what most callers want. */

#ifndef JB_HOST_ENV_STRINGS_H
#define JB_HOST_ENV_STRINGS_H

#include "host/env/references.h"

/* The makers throw OutOfMemoryError and return NULL if there is no room. */

/* From either form of UTF-8. */
jb_object *jb_string_from_utf8(jb_env *env, const char *bytes, size_t length);
jb_object *jb_string_from_text(jb_env *env, const char *text);

jb_object *jb_string_from_units(jb_env *env, const jchar *units, size_t count);

/* Takes over a smart_string on the C heap. */
jb_object *jb_string_from_builder(jb_env *env, smart_string *builder);

/* A byte[] of its standard UTF-8. Throws and returns NULL if there is no room. */
jb_array *jb_string_to_standard(jb_env *env, const jb_string *string);

/* Throws StringIndexOutOfBoundsException and returns false for a range outside a string or array. */
bool jb_string_check_range(jb_env *env, const jb_object *text, jint start, jlong length);

/* jb_runtime's new_string(). */
jstring jb_new_surveyed_string(jb_env *env, const char *bytes, size_t length, jb_text_survey survey);

jstring jb_new_string_utf16(jb_env *env, const jchar *units, jsize length);
jstring jb_new_string_utf(jb_env *env, const char *text);
jsize jb_get_string_length(jb_env *env, jstring reference);
jlong jb_get_string_utf_length(jb_env *env, jstring reference);
jsize jb_get_short_string_utf_length(jb_env *env, jstring reference);
const jchar *jb_get_string_chars(jb_env *env, jstring reference, jboolean *is_copy);
const char *jb_get_string_utf_chars(jb_env *env, jstring reference, jboolean *is_copy);
void jb_release_string(jb_env *env, jstring reference, const void *pointer);
void jb_get_string_region(jb_env *env, jstring reference, jsize start, jsize length, jchar *buffer);
void jb_get_string_utf_region(jb_env *env, jstring reference, jsize start, jsize length, char *buffer);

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
