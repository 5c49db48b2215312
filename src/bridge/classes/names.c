#include "bridge/classes/names.h"

#include "support/error.h"

static zend_string *display(const char *internal, void (*append)(smart_string *, const char *))
{
	smart_string text = {0};

	append(&text, internal);
	zend_string *displayed = jb_utf8_string(text.len ? text.c : "", text.len, false);
	smart_string_free_ex(&text, true);
	return displayed;
}

zend_string *jb_display_class_name(const char *internal_name)
{
	return display(internal_name, jb_append_class_name);
}

zend_string *jb_display_type_name(const char *descriptor)
{
	return display(descriptor, jb_append_type_name);
}

zend_string *jb_internal_class_name(const zend_string *name)
{
	smart_string text = {0};
	zend_string *internal = NULL;

	if (ZSTR_LEN(name) > JB_MAX_NAME_LENGTH) {
		jb_throw(JB_ERROR_VALUE, "A class name has at most %d bytes", JB_MAX_NAME_LENGTH);
	} else if (!jb_text_is_utf8(ZSTR_VAL(name), ZSTR_LEN(name))) {
		jb_throw(JB_ERROR_VALUE, "A class name must be valid UTF-8");
	} else if (jb_append_internal_name(&text, ZSTR_VAL(name), ZSTR_LEN(name))) {
		internal = jb_modified_utf8_string(text.c, text.len);
	} else {
		jb_throw(JB_ERROR_VALUE, "\"%s\" is not a class name, such as java.util.Map.Entry or byte[]", ZSTR_VAL(name));
	}
	smart_string_free_ex(&text, true);
	return internal;
}

jb_method_spelling jb_method_spelling_read(const zend_string *written)
{
	const char *start = ZSTR_VAL(written);
	const char *parenthesis = memchr(start, '(', ZSTR_LEN(written));
	size_t name_length = parenthesis ? (size_t) (parenthesis - start) : ZSTR_LEN(written);

	return (jb_method_spelling){
		.name = jb_modified_utf8_string(start, name_length),
		.descriptor = parenthesis ? jb_modified_utf8_string(parenthesis, ZSTR_LEN(written) - name_length) : NULL,
	};
}

bool jb_method_spelling_check(const jb_method_spelling *spelling)
{
	const zend_string *descriptor = spelling->descriptor;

	if (ZSTR_LEN(spelling->name) == 0 || strpbrk(ZSTR_VAL(spelling->name), ".;[/")) {
		return jb_throw(JB_ERROR_VALUE, "\"%s\" is not a method name", ZSTR_VAL(spelling->name));
	}
	if (descriptor && !jb_method_descriptor_is_valid(ZSTR_VAL(descriptor), ZSTR_LEN(descriptor))) {
		return jb_throw(
			JB_ERROR_VALUE, "\"%s\" is not a method descriptor, such as (ILjava/lang/String;)V", ZSTR_VAL(descriptor));
	}
	return true;
}

void jb_method_spelling_free(jb_method_spelling *spelling)
{
	zend_string_release(spelling->name);
	if (spelling->descriptor) {
		zend_string_release(spelling->descriptor);
	}
}
