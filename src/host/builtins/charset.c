#include "host/builtins/charset.h"

#include "host/builtins/builtins.h"
#include "host/classes/loader.h"
#include "host/env/arrays.h"
#include "host/env/exceptions.h"
#include "host/env/strings.h"

#define REPLACEMENT 0xFFFD
#define BYTE_ORDER_MARK 0xFEFF

static const struct {
	const char *name;
	const char *constant;
	const char *aliases[2];
} charsets[JB_CHARSET_COUNT] = {
	{"UTF-8", "UTF_8", {"UTF8", "UTF8"}},
	{"ISO-8859-1", "ISO_8859_1", {"ISO8859_1", "latin1"}},
	{"US-ASCII", "US_ASCII", {"ASCII", "646"}},
	{"UTF-16", "UTF_16", {"UTF16", "Unicode"}},
	{"UTF-16BE", "UTF_16BE", {"UnicodeBigUnmarked", "X-UTF-16BE"}},
	{"UTF-16LE", "UTF_16LE", {"UnicodeLittleUnmarked", "X-UTF-16LE"}},
};

static jb_object *instances[JB_CHARSET_COUNT];

static jb_charset charset_named(const char *name)
{
	jb_charset charset = 0;

	while (charset < JB_CHARSET_COUNT && strcasecmp(name, charsets[charset].name) != 0
		&& strcasecmp(name, charsets[charset].aliases[0]) != 0 && strcasecmp(name, charsets[charset].aliases[1]) != 0) {
		charset++;
	}
	return charset;
}

jb_charset jb_charset_of(jb_env *env, jb_object *charset_or_name)
{
	const jb_string *name = jb_as_string(charset_or_name);
	jb_charset charset = name ? charset_named(name->utf) : 0;

	while (!name && charset < JB_CHARSET_COUNT && instances[charset] != charset_or_name) {
		charset++;
	}
	if (charset == JB_CHARSET_COUNT) {
		jb_env_throw(
			env, "java/io/UnsupportedEncodingException", "%s", name ? name->utf : charset_or_name->class->java_name);
	}
	return charset;
}

static size_t decode_utf16(jb_charset charset, const uint8_t *bytes, size_t length, jchar *units)
{
	bool is_big_endian = charset != JB_CHARSET_UTF_16LE;
	size_t count = 0;
	size_t next = 0;

	if (charset == JB_CHARSET_UTF_16 && length >= 2 && bytes[0] >= 0xFE && (bytes[0] ^ bytes[1]) == 1) {
		is_big_endian = bytes[0] == 0xFE;
		next = 2;
	}
	for (; next + 1 < length; next += 2) {
		units[count++] = (jchar) (bytes[next + !is_big_endian] << 8 | bytes[next + is_big_endian]);
	}
	if (next < length) {
		units[count++] = REPLACEMENT;
	}
	return count;
}

jb_object *jb_charset_decode(jb_env *env, jb_charset charset, const char *bytes, size_t length)
{
	if (charset == JB_CHARSET_UTF_8) {
		return jb_string_from_utf8(env, bytes, length);
	}
	jchar *units = safe_pemalloc(length, sizeof(jchar), sizeof(jchar), true);
	size_t count =
		charset >= JB_CHARSET_UTF_16 ? decode_utf16(charset, (const uint8_t *) bytes, length, units) : length;

	for (size_t i = 0; charset < JB_CHARSET_UTF_16 && i < length; i++) {
		uint8_t byte = (uint8_t) bytes[i];
		units[i] = byte < 0x80 || charset == JB_CHARSET_ISO_8859_1 ? byte : REPLACEMENT;
	}
	jb_object *string = jb_string_from_units(env, units, count);
	pefree(units, true);
	return string;
}

static bool is_pair(const jchar *units)
{
	return (units[0] & 0xFC00) == 0xD800 && (units[1] & 0xFC00) == 0xDC00;
}

static size_t put_unit(jb_charset charset, jchar unit, char *bytes)
{
	bytes[charset == JB_CHARSET_UTF_16LE] = (char) (unit >> 8);
	bytes[charset != JB_CHARSET_UTF_16LE] = (char) unit;
	return 2;
}

/* One character: a unit, or a pair. As in Java, what cannot be written becomes a question mark. */
static size_t encode_character(jb_charset charset, const jchar *units, size_t count, char *bytes)
{
	bool is_half = count == 1 && (units[0] & 0xF800) == 0xD800;

	if (charset >= JB_CHARSET_UTF_16) {
		size_t length = put_unit(charset, is_half ? REPLACEMENT : units[0], bytes);
		return count == 2 ? length + put_unit(charset, units[1], bytes + length) : length;
	}
	if (charset == JB_CHARSET_UTF_8 && !is_half) {
		return jb_text_encode_utf8(units, count, bytes);
	}
	bytes[0] = (char) (units[0] < (charset == JB_CHARSET_ISO_8859_1 ? 0x100 : 0x80) ? units[0] : '?');
	return 1;
}

jb_object *jb_charset_encode(jb_env *env, jb_charset charset, jb_string *string)
{
	if (charset == JB_CHARSET_UTF_8 ? string->is_standard : charset < JB_CHARSET_UTF_16 && jb_string_is_plain(string)) {
		return jb_array_from_bytes(env, string->utf, string->utf_length);
	}
	const jchar *units = jb_string_units(string);
	size_t count = string->object.length;
	char *bytes = safe_pemalloc(count, 3, 2, true);
	size_t length = charset == JB_CHARSET_UTF_16 && count > 0 ? put_unit(charset, BYTE_ORDER_MARK, bytes) : 0;

	for (size_t i = 0; i < count;) {
		size_t width = is_pair(units + i) ? 2 : 1;
		length += encode_character(charset, units + i, width, bytes + length);
		i += width;
	}
	jb_object *array = jb_array_from_bytes(env, bytes, length);
	pefree(bytes, true);
	return array;
}

static jb_hosted_value for_name(const jb_builtin_call *call)
{
	const jb_string *name = (const jb_string *) jb_require_argument(call, 0);
	jb_charset charset = name ? charset_named(name->utf) : JB_CHARSET_COUNT;

	if (name && charset == JB_CHARSET_COUNT) {
		jb_env_throw(call->env, "java/nio/charset/UnsupportedCharsetException", "%s", name->utf);
	}
	return jb_hosted_object(charset < JB_CHARSET_COUNT ? jb_retain(instances[charset]) : NULL);
}

static jb_hosted_value default_charset(const jb_builtin_call *call)
{
	return jb_hosted_object(jb_retain(instances[JB_CHARSET_UTF_8]));
}

static jb_hosted_value get_name(const jb_builtin_call *call)
{
	jb_charset charset = jb_charset_of(call->env, call->self);
	return jb_hosted_object(charset < JB_CHARSET_COUNT ? jb_string_from_text(call->env, charsets[charset].name) : NULL);
}

void jb_install_charset(jb_class *class)
{
	static const jb_builtin_method methods[] = {
		{"forName", "(" JB_STRING ")" JB_CHARSET, for_name, JB_ACC_STATIC},
		{"defaultCharset", "()" JB_CHARSET, default_charset, JB_ACC_STATIC},
		{"name", "()" JB_STRING, get_name, 0},
		{"toString", "()" JB_STRING, get_name, 0},
	};

	jb_add_builtins(class, methods, JB_COUNT(methods));
	for (jb_charset charset = 0; charset < JB_CHARSET_COUNT; charset++) {
		instances[charset] = jb_instance_new(class);
	}
}

void jb_install_standard_charsets(jb_class *class)
{
	jb_jdk_class_named("java/nio/charset/Charset");
	for (jb_charset charset = 0; charset < JB_CHARSET_COUNT; charset++) {
		jb_add_constant(class, charsets[charset].constant, JB_CHARSET, jb_retain(instances[charset]));
	}
}
