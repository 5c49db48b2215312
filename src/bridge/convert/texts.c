/* A string as a char[], and a Stringable as its String. */

#include "bridge/convert/adapters.h"
#include "bridge/convert/arrays.h"

static jb_fit fit_characters(jb_static_type *type, const zval *value)
{
	if (!jb_mirror_is_char_array(type->mirror)) {
		return JB_FIT_NONE;
	}
	bool is_text = jb_text_is_utf8(Z_STRVAL_P(value), Z_STRLEN_P(value));
	return is_text ? JB_FIT_ADAPTED + JB_PREFER_CHARACTERS : JB_FIT_OUT_OF_RANGE;
}

static jb_handle *convert_characters(jb_static_type *type, jb_generic *declared, zval *value)
{
	jchar *units = safe_emalloc(Z_STRLEN_P(value), sizeof(jchar), 0);
	size_t count = jb_text_decode(Z_STRVAL_P(value), Z_STRLEN_P(value), units);
	jb_handle *array = jb_array_from_characters(type->vm, units, count);

	efree(units);
	return array;
}

/* The string is not shown, since Java's APIs take passwords as char[]. */
static void explain_characters(jb_static_type *type, const zval *value, smart_str *text)
{
	smart_str_appends(text, "must be valid UTF-8 to fit char[]");
}

const jb_adapter jb_character_adapter = {fit_characters, convert_characters, explain_characters};

static jb_fit fit_stringable(jb_static_type *type, const zval *value)
{
	bool wants_text = type->form == JB_FORM_STRING || jb_descriptor_names(type->descriptor, "java/lang/CharSequence");

	return wants_text && jb_is_stringable(value) ? JB_FIT_ADAPTED + JB_PREFER_STRING : JB_FIT_NONE;
}

static jb_handle *convert_stringable(jb_static_type *type, jb_generic *declared, zval *value)
{
	const jb_value text = JB_TEXT_VALUE(zval_try_get_string(value));
	jb_value string;

	if (!text.text) {
		return NULL;
	}
	bool converted = JB_ASK(type->vm, convert, &text, JB_WANT_HANDLE, &string);
	zend_string_release(text.text);
	return converted ? string.object : NULL;
}

const jb_adapter jb_stringable_adapter = {fit_stringable, convert_stringable, NULL};
