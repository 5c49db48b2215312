/* JNI's string functions. They are inline, so that table.c adds no call to each. */

#ifndef JB_HOST_JNI_STRINGS_H
#define JB_HOST_JNI_STRINGS_H

#include "host/env/errors.h"
#include "host/env/exceptions.h"
#include "host/env/strings.h"
#include "host/heap/text_copy.h"

static inline jstring jb_new_string_utf16(jb_env *env, const jchar *units, jsize length)
{
	if (length < 0 || (length > 0 && !units)) {
		jb_misuse(env, length < 0 ? "the length is negative" : "the characters are null");
		return NULL;
	}
	return jb_local_adopt(env, jb_string_from_units(env, units, length));
}

static inline jstring jb_new_string_utf(jb_env *env, const char *text)
{
	return text ? jb_local_adopt(env, jb_string_from_text(env, text)) : NULL;
}

static inline jsize jb_get_string_length(jb_env *env, jstring reference)
{
	const jb_string *string = jb_require_string(env, reference);
	return string ? (jsize) string->object.length : 0;
}

static inline jlong jb_get_string_utf_length(jb_env *env, jstring reference)
{
	const jb_string *string = jb_require_string(env, reference);
	return string ? (jlong) string->utf_length : 0;
}

static inline jsize jb_get_short_string_utf_length(jb_env *env, jstring reference)
{
	jlong length = jb_get_string_utf_length(env, reference);
	return (jsize) MIN(length, INT32_MAX);
}

/* Such as a string that was made from PHP's for this call. The search is short, since a miss only costs a copy. */
static inline bool jb_has_one_local_owner(const jb_env *env, const jb_object *object)
{
	uint32_t lowest = env->top - MIN(env->top, JB_MAX_PARAMETERS);

	for (uint32_t i = env->top; object->references == 1 && i > lowest; i--) {
		const jb_entry *entry = &env->locals[i - 1];
		if (jb_ticket_kind_of((void *) entry->ticket) == JB_TICKET_LOCAL && entry->object == object) {
			return true;
		}
	}
	return false;
}

static inline const void *jb_hand_out_characters(
	jb_env *env, jb_string *string, const void *characters, size_t size, jboolean *is_copy)
{
	/* Under jnibridge.check, the check makes the copy. */
	bool is_checked = env->watched && env->watch.checks;

	/* A long copy is not worth its time if none is reported, and only the caller could see a write. */
	bool is_unobserved = !is_copy && size > JB_TEXT_BUFFER_SIZE && jb_has_one_local_owner(env, &string->object);

	if (is_copy) {
		*is_copy = JNI_TRUE;
	}
	if (is_checked || is_unobserved) {
		jb_pin(&string->object);
		return characters;
	}
	const void *copy = jb_text_copy_make(characters, size);
	if (!copy) {
		jb_env_throw(env, "java/lang/OutOfMemoryError", "cannot copy a string of %u characters", string->object.length);
	}
	return copy;
}

static inline const char *jb_get_string_utf_chars(jb_env *env, jstring reference, jboolean *is_copy)
{
	jb_string *string = jb_require_string(env, reference);
	return string ? jb_hand_out_characters(env, string, string->utf, string->utf_length + 1, is_copy) : NULL;
}

static inline const jchar *jb_get_string_chars(jb_env *env, jstring reference, jboolean *is_copy)
{
	jb_string *string = jb_require_string(env, reference);
	if (!string) {
		return NULL;
	}
	size_t size = (string->object.length + (size_t) 1) * sizeof(jchar);
	return jb_hand_out_characters(env, string, jb_string_units(string), size, is_copy);
}

static inline void jb_release_string(jb_env *env, jstring reference, const void *pointer)
{
	jb_string *string = pointer ? jb_require_string(env, reference) : NULL;

	if (string && (pointer == string->utf || pointer == string->units)) {
		jb_unpin(&string->object);
	} else if (string) {
		jb_text_copy_free(pointer);
	}
}

static inline jb_string *jb_require_string_region(
	jb_env *env, jstring reference, jsize start, jsize length, const void *buffer)
{
	jb_string *string = jb_require_string(env, reference);

	if (!string || !jb_string_check_range(env, &string->object, start, length)) {
		return NULL;
	}
	if (!buffer && length > 0) {
		jb_misuse(env, "the buffer is null");
	}
	return buffer ? string : NULL;
}

static inline void jb_get_string_region(jb_env *env, jstring reference, jsize start, jsize length, jchar *buffer)
{
	jb_string *string = jb_require_string_region(env, reference, start, length, buffer);

	if (string) {
		memcpy(buffer, jb_string_units(string) + start, length * sizeof(jchar));
	}
}

/* The specification promises no terminator, but libraries count on the one that HotSpot writes. */
static inline void jb_get_string_utf_region(jb_env *env, jstring reference, jsize start, jsize length, char *buffer)
{
	jb_string *string = jb_require_string_region(env, reference, start, length, buffer);

	if (string && jb_string_is_plain(string)) {
		memcpy(buffer, string->utf + start, length);
		buffer[length] = '\0';
	} else if (string) {
		buffer[jb_text_encode_modified_utf8(jb_string_units(string) + start, length, buffer)] = '\0';
	}
}

#endif
