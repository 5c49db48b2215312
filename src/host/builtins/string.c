/* The methods of java.lang.String that native code commonly calls, for their usual cases. The JDK's code has the rest.
 */

#include "host/builtins/builtins.h"
#include "host/env/arrays.h"
#include "host/env/errors.h"
#include "host/env/strings.h"
#include "java/text/primitives.h"

#define CHARSET "Ljava/nio/charset/Charset;"

static jb_string *self_of(const jb_builtin_call *call)
{
	return (jb_string *) call->self;
}

/* Whether the argument at `index` is UTF-8, by name or as a Charset; or there is none, and so the default. */
static bool wants_utf8(const jb_builtin_call *call, uint32_t index)
{
	if (index >= call->method->parameter_count) {
		return true;
	}
	jb_object *charset = call->arguments[index].object;
	const jb_string *name = jb_as_string(charset);
	if (name) {
		return strcasecmp(name->utf, "UTF-8") == 0 || strcasecmp(name->utf, "UTF8") == 0;
	}
	return charset && strcmp(charset->class->name, "sun/nio/cs/UTF_8") == 0;
}

/* From a byte[], then perhaps an offset and a count, then perhaps a charset. */
static jb_hosted_value construct_from_bytes(const jb_builtin_call *call)
{
	const jb_array *array = (const jb_array *) call->arguments[0].object;
	bool has_range = call->method->parameter_count >= 3;
	jb_string *self = self_of(call);

	if (self->utf_length > 0 || self->object.pins > 0) {
		jb_misuse(call->env, "the String has already been constructed");
		return JB_NOTHING;
	}
	if (!array || self->fields || !wants_utf8(call, has_range ? 3 : 1)) {
		return jb_run_jdk_code(call);
	}
	jint offset = has_range ? call->arguments[1].i : 0;
	jint count = has_range ? call->arguments[2].i : (jint) array->object.length;
	bool is_within = offset >= 0 && count >= 0 && (jlong) offset + count <= array->object.length;
	jb_text_survey survey = is_within ? jb_survey_text(array->elements + offset, count) : (jb_text_survey){0};
	if (!is_within || !jb_survey_is_standard(survey)) {
		return jb_run_jdk_code(call);
	}
	jb_object *text = jb_string_from_surveyed(call->env, array->elements + offset, count, survey);
	if (text) {
		jb_string_fill(self, (const jb_string *) text);
		jb_release(text);
	}
	return JB_NOTHING;
}

static jb_hosted_value get_bytes(const jb_builtin_call *call)
{
	const jb_string *self = self_of(call);

	if (!self->is_standard || !wants_utf8(call, 0)) {
		return jb_run_jdk_code(call);
	}
	return jb_hosted_object(jb_array_from_bytes(call->env, self->utf, self->utf_length));
}

static jb_hosted_value length(const jb_builtin_call *call)
{
	return jb_result(call, call->self->length);
}

static jb_hosted_value is_empty(const jb_builtin_call *call)
{
	return jb_result(call, call->self->length == 0);
}

static jchar unit_at(jb_string *string, uint32_t index)
{
	return jb_string_is_plain(string) ? (jchar) string->utf[index] : jb_string_units(string)[index];
}

static jb_hosted_value char_at(const jb_builtin_call *call)
{
	uint32_t index = (uint32_t) call->arguments[0].i;
	return index < call->self->length ? jb_result(call, unit_at(self_of(call), index)) : jb_run_jdk_code(call);
}

static jb_hosted_value equals(const jb_builtin_call *call)
{
	const jb_string *self = self_of(call);
	const jb_string *other = jb_as_string(call->arguments[0].object);

	return jb_result(
		call, other && other->utf_length == self->utf_length && memcmp(other->utf, self->utf, self->utf_length) == 0);
}

static jb_hosted_value hash_code(const jb_builtin_call *call)
{
	jb_string *self = self_of(call);
	uint32_t hash = 0;

	for (uint32_t i = 0; self->hash == 0 && i < self->object.length; i++) {
		hash = 31 * hash + unit_at(self, i);
	}
	self->hash |= hash;
	return jb_result(call, self->hash);
}

static jb_hosted_value intern(const jb_builtin_call *call)
{
	return jb_hosted_object(jb_string_intern(self_of(call)));
}

static jb_hosted_value value_of_number(const jb_builtin_call *call)
{
	smart_string text = {0};

	jb_append_primitive(&text, call->method->parameters[0], call->arguments[0].primitive);
	return jb_hosted_object(jb_string_from_builder(call->env, &text));
}

void jb_install_string(jb_class *class)
{
	static const jb_builtin_method methods[] = {
		{"<init>", "([B)V", construct_from_bytes, 0},
		{"<init>", "([BII)V", construct_from_bytes, 0},
		{"<init>", "([B" JB_STRING ")V", construct_from_bytes, 0},
		{"<init>", "([BII" JB_STRING ")V", construct_from_bytes, 0},
		{"<init>", "([B" CHARSET ")V", construct_from_bytes, 0},
		{"<init>", "([BII" CHARSET ")V", construct_from_bytes, 0},
		{"getBytes", "()[B", get_bytes, 0},
		{"getBytes", "(" JB_STRING ")[B", get_bytes, 0},
		{"getBytes", "(" CHARSET ")[B", get_bytes, 0},
		{"length", "()I", length, 0},
		{"isEmpty", "()Z", is_empty, 0},
		{"charAt", "(I)C", char_at, 0},
		{"equals", "(" JB_OBJECT ")Z", equals, 0},
		{"hashCode", "()I", hash_code, 0},
		{"toString", "()" JB_STRING, jb_return_self, 0},
		{"intern", "()" JB_STRING, intern, 0},
		{"valueOf", "(I)" JB_STRING, value_of_number, JB_ACC_STATIC},
		{"valueOf", "(J)" JB_STRING, value_of_number, JB_ACC_STATIC},
	};

	jb_add_builtins(class, methods, JB_COUNT(methods));
}

void jb_install_string_utf16(jb_class *class)
{
	jb_add_builtin(class, &(jb_builtin_method){"isBigEndian", "()Z", jb_do_nothing, JB_ACC_STATIC});
}
