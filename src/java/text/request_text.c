#include "java/text/request_text.h"

static zend_string *recode(const char *bytes, size_t length, size_t (*recoder)(const char *, size_t, char *))
{
	if (jb_text_is_plain(bytes, length)) {
		return zend_string_init(bytes, length, false);
	}
	zend_string *text = zend_string_safe_alloc(length, 3, 0, false);
	text = zend_string_truncate(text, recoder(bytes, length, ZSTR_VAL(text)), false);
	ZSTR_VAL(text)[ZSTR_LEN(text)] = '\0';
	return text;
}

zend_string *jb_utf8_string(const char *bytes, size_t length, bool dotted)
{
	zend_string *text = recode(bytes, length, jb_text_to_utf8);

	for (size_t i = 0; dotted && i < ZSTR_LEN(text); i++) {
		if (ZSTR_VAL(text)[i] == '/') {
			ZSTR_VAL(text)[i] = '.';
		}
	}
	return text;
}

zend_string *jb_modified_utf8_string(const char *bytes, size_t length)
{
	return recode(bytes, length, jb_text_to_modified_utf8);
}
