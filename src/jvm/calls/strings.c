/*
 * JNI's string functions move one character at a time. A long string therefore crosses as the byte[] inside it, which
 * is Latin-1 if every character fits and UTF-16 otherwise. A JVM whose String is built another way gets plain JNI.
 */

#include "jvm/calls/strings.h"

#include "jvm/core/by_name.h"
#include "jvm/core/gate.h"
#include "support/memory_limit.h"

/* Up to these lengths, JNI's own function costs less than the several calls that reach the byte[]. */
#define SHORT_NEW_STRING 64
#define SHORT_READ_STRING 96

#define STACK_UNITS 512
#define PIECE_UNITS 4096
#define MAX_UNMEASURED (128 * 1024)
#define MAX_BYTES_PER_UNIT 3

#define SURROGATE_MASK 0xFC00
#define HIGH_SURROGATE 0xD800

/* The most that a Java array holds. */
#define MAX_ARRAY_LENGTH (INT32_MAX - 8)

enum {
	LATIN1,
	UTF16
};

static struct {
	jclass class; /* NULL if the layout is not the expected one */
	jfieldID value;
	jfieldID coder;
} layout;

void jb_jvm_strings_start(JNIEnv *env)
{
	jclass class = jb_jvm_class(env, "java/lang/String");
	jfieldID compact = class ? (*env)->GetStaticFieldID(env, class, "COMPACT_STRINGS", "Z") : NULL;

	if (compact && (*env)->GetStaticBooleanField(env, class, compact)
		&& (layout.value = (*env)->GetFieldID(env, class, "value", "[B"))
		&& (layout.coder = (*env)->GetFieldID(env, class, "coder", "B"))) {
		layout.class = (*env)->NewGlobalRef(env, class);
	}
	jb_jvm_catch(env, "java/lang/NoSuchFieldError");
}

static bool fits_array(size_t length)
{
	return length <= MAX_ARRAY_LENGTH
		|| jb_fail(&jb_thread_gate.error, JB_ERROR_VALUE, "A string of %zu bytes is too long for Java", length);
}

jbyteArray jb_jvm_lend_bytes(JNIEnv *env, const char *bytes, size_t length)
{
	jbyteArray array = fits_array(length) ? (*env)->NewByteArray(env, (jsize) length) : NULL;

	if (array) {
		(*env)->SetByteArrayRegion(env, array, 0, (jsize) length, (const jbyte *) bytes);
	}
	return array;
}

void jb_jvm_reclaim_bytes(JNIEnv *env, jbyteArray array)
{
	(*env)->DeleteLocalRef(env, array);
}

static jstring assemble(JNIEnv *env, const void *bytes, size_t length, jbyte coder)
{
	jbyteArray value = jb_jvm_lend_bytes(env, bytes, length);
	if (!value) {
		return NULL;
	}

	jstring string = (*env)->AllocObject(env, layout.class);
	if (string) {
		(*env)->SetObjectField(env, string, layout.value, value);
		if (coder != LATIN1) {
			(*env)->SetByteField(env, string, layout.coder, coder);
		}
	}
	(*env)->DeleteLocalRef(env, value);
	return string;
}

/* `scratch` has room for `length` units. */
static jstring from_mixed_text(JNIEnv *env, const char *bytes, size_t length, jb_text_survey survey, jchar *scratch)
{
	bool is_long = survey.units > SHORT_NEW_STRING && layout.class;

	if (is_long && !(survey.marks & JB_TEXT_BEYOND_LATIN1)) {
		jb_text_to_latin1(bytes, length, (uint8_t *) scratch);
		return assemble(env, scratch, survey.units, LATIN1);
	}
	size_t count = jb_text_decode(bytes, length, scratch);
	return is_long ? assemble(env, scratch, count * sizeof(jchar), UTF16)
				   : (*env)->NewString(env, scratch, (jsize) count);
}

jstring jb_jvm_new_string(JNIEnv *env, const char *bytes, size_t length, jb_text_survey survey)
{
	if (!fits_array(length)) {
		return NULL;
	}
	if (survey.units == length && !survey.marks) {
		bool is_long = length > SHORT_NEW_STRING && layout.class;
		return is_long ? assemble(env, bytes, length, LATIN1) : (*env)->NewStringUTF(env, bytes);
	}

	jchar nearby[STACK_UNITS];
	jchar *scratch = length <= STACK_UNITS ? nearby : safe_pemalloc(length, sizeof(jchar), 0, true);
	jstring string = from_mixed_text(env, bytes, length, survey, scratch);
	if (scratch != nearby) {
		free(scratch);
	}
	return string;
}

static zend_string *read_short(JNIEnv *env, jstring string, jsize count)
{
	jchar units[STACK_UNITS];
	char bytes[STACK_UNITS * MAX_BYTES_PER_UNIT];

	(*env)->GetStringRegion(env, string, 0, count, units);
	return zend_string_init_fast(bytes, jb_text_encode_utf8(units, count, bytes));
}

/* Encodes a string a piece at a time or, if `bytes` is NULL, only measures it. */
static size_t encode_pieces(JNIEnv *env, jstring string, jsize count, char *bytes)
{
	jchar units[PIECE_UNITS];
	size_t length = 0;

	for (jsize done = 0, size; done < count; done += size) {
		size = MIN(count - done, PIECE_UNITS);
		(*env)->GetStringRegion(env, string, done, size, units);
		if (done + size < count && (units[size - 1] & SURROGATE_MASK) == HIGH_SURROGATE) {
			size--;
		}
		length += bytes ? jb_text_encode_utf8(units, size, bytes + length) : jb_text_utf8_length(units, size);
	}
	return length;
}

/* Room for the longest outcome saves measuring, but a large string must take no more of memory_limit than it needs. */
static zend_string *read_long(JNIEnv *env, jstring string, jsize count)
{
	size_t room =
		count <= MAX_UNMEASURED ? (size_t) count * MAX_BYTES_PER_UNIT : encode_pieces(env, string, count, NULL);

	jb_memory_limit_check(room);
	zend_string *text = zend_string_alloc(room, false);
	size_t length = encode_pieces(env, string, count, ZSTR_VAL(text));

	ZSTR_VAL(text)[length] = '\0';
	return zend_string_truncate(text, length, false);
}

/* Turns Latin-1 into UTF-8 in place, from the end. */
static zend_string *widen_latin1(zend_string *text)
{
	size_t count = ZSTR_LEN(text);
	size_t length = count;

	for (size_t i = 0; i < count; i++) {
		length += (unsigned char) ZSTR_VAL(text)[i] >> 7;
	}
	jb_memory_limit_check(length - count);
	text = zend_string_extend(text, length, false);

	unsigned char *bytes = (unsigned char *) ZSTR_VAL(text);
	while (length > count) {
		unsigned char letter = bytes[--count];
		if (letter < 0x80) {
			bytes[--length] = letter;
		} else {
			bytes[--length] = 0x80 | (letter & 0x3F);
			bytes[--length] = 0xC0 | letter >> 6;
		}
	}
	return text;
}

static zend_string *read_latin1(JNIEnv *env, jstring string, jsize count)
{
	jb_memory_limit_check(count);
	zend_string *text = zend_string_alloc(count, false);
	jbyteArray value = (*env)->GetObjectField(env, string, layout.value);

	(*env)->GetByteArrayRegion(env, value, 0, count, (jbyte *) ZSTR_VAL(text));
	(*env)->DeleteLocalRef(env, value);
	if (!jb_text_is_plain(ZSTR_VAL(text), count)) {
		text = widen_latin1(text);
	}
	ZSTR_VAL(text)[ZSTR_LEN(text)] = '\0';
	return text;
}

zend_string *jb_jvm_read_string(JNIEnv *env, jstring string)
{
	jsize count = (*env)->GetStringLength(env, string);

	if (count > SHORT_READ_STRING && layout.class && (*env)->GetByteField(env, string, layout.coder) == LATIN1) {
		return read_latin1(env, string, count);
	}
	return count <= STACK_UNITS ? read_short(env, string, count) : read_long(env, string, count);
}
