#include "support/path_argument.h"

#include "support/settings.h"

const char *jb_path_argument_text(const zval *given, uint32_t argument)
{
	given = Z_ISREF_P(given) ? Z_REFVAL_P(given) : given;
	if (Z_TYPE_P(given) != IS_STRING) {
		zend_argument_type_error(argument, "must hold paths as strings, %s given", zend_zval_type_name(given));
		return NULL;
	}
	if (!Z_STRLEN_P(given) || zend_str_has_nul_byte(Z_STR_P(given))) {
		zend_argument_value_error(argument, "must not hold a path that is empty or has a null byte");
		return NULL;
	}
	return Z_STRVAL_P(given);
}

bool jb_path_argument(const zval *given, uint32_t argument, char path[MAXPATHLEN])
{
	const char *text = jb_path_argument_text(given, argument);

	if (!text) {
		return false;
	}
	if (!expand_filepath(text, path)) {
		return jb_throw(JB_ERROR_IO, "Cannot resolve the path %s", text);
	}
	jb_error error = {0};
	if (!jb_path_allowed(path, &error)) {
		jb_error_throw(&error);
		return false;
	}
	return true;
}
