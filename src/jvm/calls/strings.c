/*
 * JNI's string functions move one character at a time. A long ASCII string therefore crosses as a byte[], which
 * String's own methods copy in one piece. If Java has no heap or stack left for that, JNI does the job after all.
 */

#include "jvm/calls/strings.h"

#include "jvm/core/by_name.h"
#include "jvm/core/gate.h"
#include "support/memory_limit.h"

/* Up to this length, JNI's own function costs less than a call into Java. */
#define SHORT_UNITS 256

/* Up to this length, a call that reads its argument at once, as a map does a key, is quicker after NewString(). */
#define KEY_LENGTH 12

/* A long string is taken for ASCII, until it proves otherwise, if it begins with this much of it. */
#define SAMPLE_UNITS 16

/* A string of more than this share of the heap gets no second copy, since -XX:+ExitOnOutOfMemoryError may be set. */
#define COPIED_SHARE 16

#define PIECE_UNITS 4096
#define MAX_UNMEASURED (128 * 1024)
#define MAX_BYTES_PER_UNIT 3

#define SURROGATE_MASK 0xFC00
#define HIGH_SURROGATE 0xD800

/* The most that a Java array holds. */
#define MAX_ARRAY_LENGTH (INT32_MAX - 8)

typedef struct {
	jstring string;
	jbyteArray bytes;
} conversion;

/* Java copies Latin-1 without looking at it, whereas it would check each byte of ASCII. */
static jobject latin1;
static jclass string_class;
static jmethodID from_bytes;
static jmethodID get_bytes;

void jb_jvm_strings_start(JNIEnv *env)
{
	jclass charsets = jb_jvm_class(env, "java/nio/charset/Charset");
	jstring name = jb_jvm_text(env, "ISO-8859-1");
	jobject charset =
		jb_jvm_call_static(env, charsets, "forName", "(Ljava/lang/String;)Ljava/nio/charset/Charset;", name).l;

	if (charset) {
		latin1 = (*env)->NewGlobalRef(env, charset);
		string_class = (*env)->NewGlobalRef(env, (*env)->GetObjectClass(env, name));
		from_bytes = (*env)->GetMethodID(env, string_class, "<init>", "([BLjava/nio/charset/Charset;)V");
		get_bytes = (*env)->GetMethodID(env, string_class, "getBytes", "(Ljava/nio/charset/Charset;)[B");
	}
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

static bool is_worth_copying(size_t length)
{
	return length > SHORT_UNITS && length <= (size_t) jb_jvm.heap_limit / COPIED_SHARE;
}

static bool decode_in_java(JNIEnv *env, void *context)
{
	conversion *text = context;

	text->string = (*env)->NewObject(env, string_class, from_bytes, text->bytes, latin1);
	return text->string;
}

static jstring new_long_ascii(JNIEnv *env, const char *bytes, size_t length)
{
	conversion text = {.bytes = jb_jvm_lend_bytes(env, bytes, length)};

	if (!text.bytes || !jb_gate_pass(env, decode_in_java, &text)) {
		jb_gate_forget_failure(env);
	}
	(*env)->DeleteLocalRef(env, text.bytes);
	return text.string ? text.string : (*env)->NewStringUTF(env, bytes);
}

jstring jb_jvm_new_string(JNIEnv *env, const char *bytes, size_t length, jb_text_survey survey)
{
	if (!fits_array(length)) {
		return NULL;
	}
	if (length > KEY_LENGTH && survey.units == length && !survey.marks) {
		return is_worth_copying(length) ? new_long_ascii(env, bytes, length) : (*env)->NewStringUTF(env, bytes);
	}

	jchar nearby[SHORT_UNITS];
	jchar *units = length <= SHORT_UNITS ? nearby : safe_pemalloc(length, sizeof(jchar), 0, true);
	jstring string = (*env)->NewString(env, units, (jsize) jb_text_decode(bytes, length, units));
	if (units != nearby) {
		free(units);
	}
	return string;
}

static zend_string *read_short(JNIEnv *env, jstring string, jsize count)
{
	jchar units[SHORT_UNITS];
	char bytes[SHORT_UNITS * MAX_BYTES_PER_UNIT];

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

static bool encode_in_java(JNIEnv *env, void *context)
{
	conversion *text = context;

	text->bytes = (*env)->CallObjectMethod(env, text->string, get_bytes, latin1);
	return !(*env)->ExceptionCheck(env);
}

/* Java writes a question mark for each character beyond Latin-1, so each of those is compared with the original. */
static bool is_ascii_copy(JNIEnv *env, jstring string, const char *bytes, jsize count)
{
	jchar original = '?';

	for (const char *at = bytes; original == '?' && (at = memchr(at, '?', bytes + count - at)); at++) {
		(*env)->GetStringRegion(env, string, (jsize) (at - bytes), 1, &original);
	}
	return original == '?' && jb_text_is_plain(bytes, count);
}

static zend_string *read_likely_ascii(JNIEnv *env, jstring string, jsize count)
{
	jb_memory_limit_check(count);
	zend_string *copy = zend_string_alloc(count, false);
	conversion text = {.string = string};
	bool is_copied = false;

	if (!jb_gate_pass(env, encode_in_java, &text)) {
		jb_gate_forget_failure(env);
	} else if ((*env)->GetArrayLength(env, text.bytes) == count) {
		(*env)->GetByteArrayRegion(env, text.bytes, 0, count, (jbyte *) ZSTR_VAL(copy));
		is_copied = is_ascii_copy(env, string, ZSTR_VAL(copy), count);
	}
	(*env)->DeleteLocalRef(env, text.bytes);
	if (!is_copied) {
		zend_string_efree(copy);
		return read_long(env, string, count);
	}
	ZSTR_VAL(copy)[count] = '\0';
	return copy;
}

zend_string *jb_jvm_read_string(JNIEnv *env, jstring string)
{
	jsize count = (*env)->GetStringLength(env, string);

	if (count <= SHORT_UNITS) {
		return read_short(env, string, count);
	}
	bool is_copied = is_worth_copying(count) && encode_pieces(env, string, SAMPLE_UNITS, NULL) == SAMPLE_UNITS;
	return is_copied ? read_likely_ascii(env, string, count) : read_long(env, string, count);
}
