#include "pdo/secrets.h"

#include "zend_attributes.h"
#include "zend_exceptions.h"

/* Frameworks pass their settings down in arrays, a few deep. */
#define MOST_DEPTH 4

typedef struct {
	const pdo_dbh_t *dbh;
	const zend_string *settings;
} login;

static bool contains(const zend_string *whole, const char *part, size_t length)
{
	return length > 0 && zend_memnstr(ZSTR_VAL(whole), part, length, ZSTR_VAL(whole) + ZSTR_LEN(whole));
}

static bool is_secret_text(const zend_string *text, const login *failed)
{
	return contains(text, failed->dbh->data_source, failed->dbh->data_source_len)
		|| contains(failed->settings, ZSTR_VAL(text), ZSTR_LEN(text));
}

static bool holds_secret(zval *value, const login *failed, int depth)
{
	zval *element;

	ZVAL_DEREF(value);
	if (Z_TYPE_P(value) == IS_STRING) {
		return is_secret_text(Z_STR_P(value), failed);
	}
	if (Z_TYPE_P(value) != IS_ARRAY || depth == MOST_DEPTH) {
		return false;
	}
	ZEND_HASH_FOREACH_VAL(Z_ARRVAL_P(value), element) {
		if (holds_secret(element, failed, depth + 1)) {
			return true;
		}
	}
	ZEND_HASH_FOREACH_END();
	return false;
}

/* As the engine does for a parameter with the attribute SensitiveParameter. */
static void hide(zval *argument)
{
	zval hidden;

	object_init_ex(&hidden, zend_ce_sensitive_parameter_value);
	ZVAL_COPY_DEREF(OBJ_PROP_NUM(Z_OBJ(hidden), 0), argument);
	zval_ptr_dtor(argument);
	ZVAL_COPY_VALUE(argument, &hidden);
}

static void hide_in_frame(zval *frame, const login *failed)
{
	zval *argument;

	SEPARATE_ARRAY(frame);
	zval *arguments = zend_hash_find(Z_ARRVAL_P(frame), ZSTR_KNOWN(ZEND_STR_ARGS));
	if (!arguments) {
		return;
	}
	SEPARATE_ARRAY(arguments);
	ZEND_HASH_FOREACH_VAL(Z_ARRVAL_P(arguments), argument) {
		if (holds_secret(argument, failed, 0)) {
			hide(argument);
		}
	}
	ZEND_HASH_FOREACH_END();
}

void jb_pdo_hide_secrets(zend_object *exception, const pdo_dbh_t *dbh, const zend_string *settings)
{
	zval scratch;
	zval *frame;

	if (!instanceof_function(exception->ce, zend_ce_throwable)) {
		return;
	}
	zend_class_entry *base = zend_get_exception_base(exception);
	zval *trace = zend_read_property_ex(base, exception, ZSTR_KNOWN(ZEND_STR_TRACE), true, &scratch);
	SEPARATE_ARRAY(trace);
	ZEND_HASH_FOREACH_VAL(Z_ARRVAL_P(trace), frame) {
		hide_in_frame(frame, &(login){dbh, settings});
	}
	ZEND_HASH_FOREACH_END();
}
