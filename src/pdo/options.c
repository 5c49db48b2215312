#include "pdo/options.h"

#include "support/error.h"

/* Drivers count milliseconds in an int. */
#define LONGEST_TIMEOUT (INT32_MAX / 1000)

static bool set_timeout(jb_pdo_options *options, zval *value)
{
	zend_long seconds;

	if (!jb_pdo.pdo_get_long_param(&seconds, value)) {
		return false;
	}
	if (seconds < 0) {
		return jb_throw(JB_ERROR_VALUE, "PDO::ATTR_TIMEOUT must be a number of seconds, or 0 for none");
	}
	options->timeout = (int) MIN(seconds, LONGEST_TIMEOUT);
	return true;
}

bool jb_pdo_options_set(jb_pdo_options *options, zend_long attribute, zval *value)
{
	zend_long number;

	switch (attribute) {
		case PDO_ATTR_TIMEOUT:
			return set_timeout(options, value);
		case PDO_ATTR_PREFETCH:
			if (!jb_pdo.pdo_get_long_param(&number, value)) {
				return false;
			}
			options->is_lazy = number == 0;
			return true;
		case PDO_ATTR_EMULATE_PREPARES:
			return !zend_is_true(value);
		default:
			return false;
	}
}

bool jb_pdo_options_get(const jb_pdo_options *options, zend_long attribute, zval *value)
{
	switch (attribute) {
		case PDO_ATTR_TIMEOUT:
			ZVAL_LONG(value, options->timeout);
			return true;
		case PDO_ATTR_PREFETCH:
			ZVAL_BOOL(value, !options->is_lazy);
			return true;
		case PDO_ATTR_EMULATE_PREPARES:
			ZVAL_FALSE(value);
			return true;
		default:
			return false;
	}
}

bool jb_pdo_options_read(jb_pdo_options *options, HashTable *attributes)
{
	static const zend_long known[] = {PDO_ATTR_TIMEOUT, PDO_ATTR_PREFETCH};

	for (size_t i = 0; i < JB_COUNT(known); i++) {
		zval *value = zend_hash_index_find_deref(attributes, known[i]);
		if (value && !jb_pdo_options_set(options, known[i], value)) {
			return false;
		}
	}
	return true;
}
