/* java.lang.String. The default charset is UTF-8. */

#include "host/builtins/builtins.h"
#include "host/builtins/charset.h"
#include "host/env/arrays.h"
#include "host/env/errors.h"
#include "host/env/strings.h"
#include "java/text/primitives.h"

static jb_string *self_of(const jb_builtin_call *call)
{
	return (jb_string *) call->self;
}

/* A constructor is given an empty string, and fills it from `text`, whose count it takes. */
static jb_hosted_value fill(const jb_builtin_call *call, jb_object *text)
{
	jb_string *self = self_of(call);
	const jb_string *source = (const jb_string *) text;

	if (text && (self->utf_length > 0 || self->object.pins > 0)) {
		jb_misuse(call->env, "the String has already been constructed");
	} else if (text && text->length > 0) {
		self->utf = memcpy(pemalloc(source->utf_length + 1, true), source->utf, source->utf_length + 1);
		self->utf_length = source->utf_length;
		self->is_standard = source->is_standard;
		self->object.length = text->length;
		pefree(self->units, true);
		self->units = NULL;
	}
	jb_release(text);
	return JB_NOTHING;
}

/* UTF-8 if the method has no such parameter; JB_CHARSET_COUNT after a failure. */
static jb_charset charset_argument(const jb_builtin_call *call, uint32_t index)
{
	if (index >= call->method->parameter_count) {
		return JB_CHARSET_UTF_8;
	}
	jb_object *charset = jb_require_argument(call, index);
	return charset ? jb_charset_of(call->env, charset) : JB_CHARSET_COUNT;
}

/* From a byte[] or char[], then perhaps an offset and a count, then perhaps a charset. */
static jb_hosted_value construct_from_array(const jb_builtin_call *call)
{
	const jb_array *array = (const jb_array *) jb_require_argument(call, 0);
	bool has_range = call->method->parameter_count >= 3;
	jb_charset charset = array ? charset_argument(call, has_range ? 3 : 1) : JB_CHARSET_COUNT;

	if (charset == JB_CHARSET_COUNT) {
		return JB_NOTHING;
	}
	jint offset = has_range ? call->arguments[1].i : 0;
	jint count = has_range ? call->arguments[2].i : (jint) array->object.length;
	if (!jb_string_check_range(call->env, &array->object, offset, count)) {
		return JB_NOTHING;
	}
	if (array->object.class->primitive == JB_TYPE_CHAR) {
		return fill(call, jb_string_from_units(call->env, (const jchar *) array->elements + offset, count));
	}
	return fill(call, jb_charset_decode(call->env, charset, array->elements + offset, count));
}

static jb_hosted_value construct_from_string(const jb_builtin_call *call)
{
	return fill(call, call->method->parameter_count > 0 ? jb_retain(jb_require_argument(call, 0)) : NULL);
}

static jb_hosted_value get_bytes(const jb_builtin_call *call)
{
	jb_charset charset = charset_argument(call, 0);
	return jb_hosted_object(charset < JB_CHARSET_COUNT ? jb_charset_encode(call->env, charset, self_of(call)) : NULL);
}

static jb_hosted_value to_char_array(const jb_builtin_call *call)
{
	jb_array *array = (jb_array *) jb_array_new(call->env, jb_core.arrays[JB_TYPE_CHAR], call->self->length);

	if (array) {
		memcpy(array->elements, jb_string_units(self_of(call)), jb_array_size(array));
	}
	return jb_hosted_object((jb_object *) array);
}

static jb_hosted_value length(const jb_builtin_call *call)
{
	return jb_result(call, call->self->length);
}

static jb_hosted_value is_empty(const jb_builtin_call *call)
{
	return jb_result(call, call->self->length == 0);
}

static jb_hosted_value char_at(const jb_builtin_call *call)
{
	jint index = call->arguments[0].i;
	return jb_result(
		call, jb_string_check_range(call->env, call->self, index, 1) ? jb_string_units(self_of(call))[index] : 0);
}

static jb_hosted_value substring(const jb_builtin_call *call)
{
	jint start = call->arguments[0].i;
	jlong count = (call->method->parameter_count > 1 ? call->arguments[1].i : (jlong) call->self->length) - start;

	if (!jb_string_check_range(call->env, call->self, start, count)) {
		return JB_NOTHING;
	}
	return jb_hosted_object(jb_string_from_units(call->env, jb_string_units(self_of(call)) + start, (size_t) count));
}

static jb_hosted_value concat(const jb_builtin_call *call)
{
	const jb_string *other = (const jb_string *) jb_require_argument(call, 0);
	smart_string text = {0};

	if (!other) {
		return JB_NOTHING;
	}
	jb_append_text(&text, self_of(call)->utf);
	jb_append_text(&text, other->utf);
	return jb_hosted_object(jb_string_from_builder(call->env, &text));
}

static jb_hosted_value equals(const jb_builtin_call *call)
{
	const jb_string *other = jb_as_string(call->arguments[0].object);
	return jb_result(call, other && strcmp(other->utf, self_of(call)->utf) == 0);
}

static jb_hosted_value hash_code(const jb_builtin_call *call)
{
	const jchar *units = jb_string_units(self_of(call));
	uint32_t hash = 0;

	for (uint32_t i = 0; i < call->self->length; i++) {
		hash = 31 * hash + units[i];
	}
	return jb_result(call, hash);
}

static jb_hosted_value value_of_primitive(const jb_builtin_call *call)
{
	smart_string text = {0};

	jb_append_primitive(&text, call->method->parameters[0], call->arguments[0].primitive);
	return jb_hosted_object(jb_string_from_builder(call->env, &text));
}

void jb_install_string(jb_class *class)
{
	static const jb_builtin_method methods[] = {
		{"<init>", "()V", construct_from_string, 0},
		{"<init>", "(" JB_STRING ")V", construct_from_string, 0},
		{"<init>", "([B)V", construct_from_array, 0},
		{"<init>", "([BII)V", construct_from_array, 0},
		{"<init>", "([B" JB_STRING ")V", construct_from_array, 0},
		{"<init>", "([BII" JB_STRING ")V", construct_from_array, 0},
		{"<init>", "([B" JB_CHARSET ")V", construct_from_array, 0},
		{"<init>", "([BII" JB_CHARSET ")V", construct_from_array, 0},
		{"<init>", "([C)V", construct_from_array, 0},
		{"<init>", "([CII)V", construct_from_array, 0},
		{"getBytes", "()[B", get_bytes, 0},
		{"getBytes", "(" JB_STRING ")[B", get_bytes, 0},
		{"getBytes", "(" JB_CHARSET ")[B", get_bytes, 0},
		{"toCharArray", "()[C", to_char_array, 0},
		{"length", "()I", length, 0},
		{"isEmpty", "()Z", is_empty, 0},
		{"charAt", "(I)C", char_at, 0},
		{"substring", "(I)" JB_STRING, substring, 0},
		{"substring", "(II)" JB_STRING, substring, 0},
		{"concat", "(" JB_STRING ")" JB_STRING, concat, 0},
		{"equals", "(" JB_OBJECT ")Z", equals, 0},
		{"hashCode", "()I", hash_code, 0},
		{"toString", "()" JB_STRING, jb_return_self, 0},
		{"valueOf", "(Z)" JB_STRING, value_of_primitive, JB_ACC_STATIC},
		{"valueOf", "(C)" JB_STRING, value_of_primitive, JB_ACC_STATIC},
		{"valueOf", "(I)" JB_STRING, value_of_primitive, JB_ACC_STATIC},
		{"valueOf", "(J)" JB_STRING, value_of_primitive, JB_ACC_STATIC},
		{"valueOf", "(F)" JB_STRING, value_of_primitive, JB_ACC_STATIC},
		{"valueOf", "(D)" JB_STRING, value_of_primitive, JB_ACC_STATIC},
	};

	jb_add_builtins(class, methods, JB_COUNT(methods));
}
