#include "host/short_text.h"

#define WORD sizeof(uint64_t)

/* A spare block with room for `length` bytes after a header; or NULL. */
static zend_always_inline jb_object *take_block(jb_class *class, size_t header_size, size_t length)
{
	if (UNEXPECTED(length > JB_SMALL_SIZE - header_size)) {
		return NULL;
	}
	if (JB_SPARE_BLOCKS == 0) {
		return jb_heap_allocate(class, header_size + length, (uint32_t) length);
	}
	size_t size = ZEND_MM_ALIGNED_SIZE_EX(header_size + length, JB_GRAIN);
	jb_spare_list *spares = &jb_heap.spares[size / JB_GRAIN];

	return EXPECTED(spares->count > 0) ? jb_heap_reuse(spares, class, (uint32_t) length) : NULL;
}

/* Returns the word with the high bit of some byte set, unless all eight are ASCII and none is NUL. */
static zend_always_inline uint64_t copy_word(char *to, const char *from)
{
	uint64_t word;

	memcpy(&word, from, WORD);
	memcpy(to, &word, WORD);
	return word | (word - JB_EVERY_BYTE(1));
}

/* Returns whether the bytes are ASCII with no NUL. */
static zend_always_inline bool copy_bytes(char *to, const char *from, size_t length)
{
	uint64_t marks = 0;

	if (length < WORD) {
		for (size_t i = 0; i < length; i++) {
			to[i] = from[i];
			marks |= (uint8_t) from[i] | (uint8_t) (from[i] - 1);
		}
	} else {
		marks = copy_word(to, from) | copy_word(to + length - WORD, from + length - WORD);
		for (size_t i = WORD; i + WORD < length; i += WORD) {
			marks |= copy_word(to + i, from + i);
		}
	}
	return (marks & JB_EVERY_BYTE(0x80)) == 0;
}

jobject jb_push_short_bytes(jb_env *env, const zend_string *bytes)
{
	size_t length = ZSTR_LEN(bytes);
	jb_array *array = (jb_array *) take_block(jb_core.arrays[JB_TYPE_BYTE], sizeof(jb_array), length);

	if (UNEXPECTED(!array)) {
		return NULL;
	}
	array->elements = array->storage;
	array->lent = NULL;
	copy_bytes(array->storage, ZSTR_VAL(bytes), length);
	return jb_local_push(env, &array->object, JB_HANDLE_LOCAL);
}

static zend_never_inline jobject push_if_shared(jb_env *env, jb_string *string, const char *text)
{
	jb_text_survey survey = jb_survey_mixed_text(text, string->utf_length);

	if (!jb_survey_is_shared(survey)) {
		jb_release(&string->object);
		return NULL;
	}
	string->object.length = (uint32_t) survey.units;
	return jb_local_push(env, &string->object, JB_HANDLE_LOCAL);
}

static zend_always_inline jobject push_text(jb_env *env, const char *text, size_t length)
{
	jb_string *string = (jb_string *) take_block(jb_core.string, sizeof(jb_string) + 1, length);

	if (UNEXPECTED(!string)) {
		return NULL;
	}
	string->utf = string->storage;
	string->utf_length = length;
	string->is_standard = true;
	string->units = NULL;
	string->storage[length] = '\0';
	if (UNEXPECTED(!copy_bytes(string->storage, text, length))) {
		return push_if_shared(env, string, text);
	}
	return jb_local_push(env, &string->object, JB_HANDLE_LOCAL);
}

jobject jb_push_short_string(jb_env *env, const zend_string *text)
{
	return push_text(env, ZSTR_VAL(text), ZSTR_LEN(text));
}

jobject jb_push_short_text(jb_env *env, const char *text, size_t length)
{
	return push_text(env, text, length);
}
