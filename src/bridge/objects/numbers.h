/* A java.lang.Number as one of PHP's numbers. Each wrapper is of a Number, and its connection is attached. */

#ifndef JB_BRIDGE_OBJECTS_NUMBERS_H
#define JB_BRIDGE_OBJECTS_NUMBERS_H

#include "bridge/wrappers/wrappers.h"

/* Whether one of PHP's own values is an int, a float or a numeric string. */
static inline bool jb_is_numeric(const zval *value)
{
	if (Z_TYPE_P(value) == IS_STRING) {
		return is_numeric_string(Z_STRVAL_P(value), Z_STRLEN_P(value), NULL, NULL, false) != 0;
	}
	return Z_TYPE_P(value) == IS_LONG || Z_TYPE_P(value) == IS_DOUBLE;
}

/* Drops a fraction, and throws if the rest does not fit. */
bool jb_number_to_long(const jb_wrapper *number, zend_long *result);

bool jb_number_to_double(const jb_wrapper *number, double *result);

/* Compares by value, with every digit of a big number. Each side is a Number, an int, a float or a numeric string. */
int jb_numbers_compare(jb_vm *vm, zval *left, zval *right);

#endif
