#include "bridge/wrappers/to_php.h"

zend_string *jb_units_to_php(const jchar *units, size_t count)
{
	if (count == 0) {
		return ZSTR_EMPTY_ALLOC();
	}
	if (count == 1 && units[0] < 0x80) {
		return ZSTR_CHAR(units[0]);
	}
	zend_string *text = zend_string_alloc(jb_text_utf8_length(units, count), false);
	ZSTR_VAL(text)[jb_text_encode_utf8(units, count, ZSTR_VAL(text))] = '\0';
	return text;
}

bool jb_known_to_php(jb_vm *vm, jb_known_method method, jb_handle *receiver, const jb_value *arguments, zval *result)
{
	jb_value answer;

	ZVAL_NULL(result);
	return jb_known_call(vm, method, receiver, arguments, JB_WANT_VALUE, &answer)
		&& jb_value_to_php(vm, &answer, result);
}
