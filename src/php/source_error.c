#include "php/source_error.h"

#include "php/nesting.h"

#include "zend_exceptions.h"

void jb_throw_at(zend_class_entry *class_entry, const char *file, uint32_t line, const zend_string *message)
{
	zend_object *error = zend_throw_exception(class_entry, NULL, 0);

	zend_update_property_stringl(zend_ce_error, error, ZEND_STRL("message"), ZSTR_VAL(message), ZSTR_LEN(message));
	zend_update_property_string(zend_ce_error, error, ZEND_STRL("file"), file);
	zend_update_property_long(zend_ce_error, error, ZEND_STRL("line"), line);
}

void jb_throw_too_deep(const char *file, uint32_t line, uint32_t limit)
{
	zend_string *message = zend_strpprintf(0, JB_NESTING_MESSAGE, limit);

	jb_throw_at(zend_ce_compile_error, file, line, message);
	zend_string_release(message);
}

static zval *read_property(zend_known_string_id name)
{
	zval unused;

	return zend_read_property_ex(
		zend_get_exception_base(EG(exception)), EG(exception), ZSTR_KNOWN(name), true, &unused);
}

zend_string *jb_explain_parser_error(uint32_t *line)
{
	zval *message = read_property(ZEND_STR_MESSAGE);

	/* Bison's words for a full parser stack. */
	if (zend_string_equals_literal(Z_STR_P(message), "memory exhausted")) {
		zval_ptr_dtor_str(message);
		ZVAL_STRING(message, "Code is nested too deeply for PHP's parser");
	}
	*line = (uint32_t) Z_LVAL_P(read_property(ZEND_STR_LINE));
	return Z_STR_P(message);
}
