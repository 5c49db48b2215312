#include "pdo/secrets.h"

#include "zend_attributes.h"
#include "zend_exceptions.h"

/* Frameworks pass their settings down in arrays, a few deep. */
#define MOST_DEPTH 4

static bool is_secret_text(const zend_string *text, const pdo_dbh_t *dbh)
{
	const char *end = ZSTR_VAL(text) + ZSTR_LEN(text);

	return (dbh->data_source_len > 0 && zend_memnstr(ZSTR_VAL(text), dbh->data_source, dbh->data_source_len, end))
		|| (dbh->password && *dbh->password && strcmp(ZSTR_VAL(text), dbh->password) == 0);
}

static bool holds_secret(zval *value, const pdo_dbh_t *dbh, int depth)
{
	zval *element;

	ZVAL_DEREF(value);
	if (Z_TYPE_P(value) == IS_STRING) {
		return is_secret_text(Z_STR_P(value), dbh);
	}
	if (Z_TYPE_P(value) != IS_ARRAY || depth == MOST_DEPTH) {
		return false;
	}
	ZEND_HASH_FOREACH_VAL (Z_ARRVAL_P(value), element) {
		if (holds_secret(element, dbh, depth + 1)) {
			return true;
		}
	}
	ZEND_HASH_FOREACH_END();
	return false;
}

static bool has_properties(zval *value)
{
	const zend_string *name;

	ZEND_HASH_FOREACH_STR_KEY (Z_ARRVAL_P(value), name) {
		if (name) {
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

static void hide_in_frame(zval *frame, const pdo_dbh_t *dbh, const zval *options)
{
	zval *argument;

	SEPARATE_ARRAY(frame);
	zval *arguments = zend_hash_find(Z_ARRVAL_P(frame), ZSTR_KNOWN(ZEND_STR_ARGS));
	if (!arguments) {
		return;
	}
	SEPARATE_ARRAY(arguments);
	ZEND_HASH_FOREACH_VAL (Z_ARRVAL_P(arguments), argument) {
		bool is_options = options && Z_TYPE_P(argument) == IS_ARRAY && Z_ARR_P(argument) == Z_ARR_P(options);
		if ((is_options && has_properties(argument)) || holds_secret(argument, dbh, 0)) {
			hide(argument);
		}
	}
	ZEND_HASH_FOREACH_END();
}

void jb_pdo_hide_secrets(zend_object *exception, const pdo_dbh_t *dbh, const zval *options)
{
	zval scratch;
	zval *frame;

	if (!instanceof_function(exception->ce, zend_ce_throwable)) {
		return;
	}
	zend_class_entry *base = zend_get_exception_base(exception);
	zval *trace = zend_read_property_ex(base, exception, ZSTR_KNOWN(ZEND_STR_TRACE), true, &scratch);
	SEPARATE_ARRAY(trace);
	ZEND_HASH_FOREACH_VAL (Z_ARRVAL_P(trace), frame) {
		hide_in_frame(frame, dbh, options);
	}
	ZEND_HASH_FOREACH_END();
}
