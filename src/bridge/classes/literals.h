/* What Java literal a PHP value would be, if nothing were known of where it is going. An int may be "wide": a long. */

#ifndef JB_BRIDGE_CLASSES_LITERALS_H
#define JB_BRIDGE_CLASSES_LITERALS_H

#include "bridge/classes/static_type.h"

#include "zend_closures.h"

static zend_always_inline bool jb_is_int_sized(zend_long value)
{
	return value == (jint) value;
}

static zend_always_inline bool jb_is_wide(const zval *value)
{
	return Z_TYPE_P(value) == IS_LONG && !jb_is_int_sized(Z_LVAL_P(value));
}

static zend_always_inline bool jb_is_closure(const zval *value)
{
	return Z_TYPE_P(value) == IS_OBJECT && Z_OBJCE_P(value) == zend_ce_closure;
}

/* Whether a list's ints must be boxed as Longs, since one needs it. `element_type` is NULL for a collection. */
bool jb_list_is_wide(const jb_static_type *element_type, HashTable *list);

/* Likewise for an array's int keys. */
bool jb_keys_are_wide(HashTable *map);

/* The primitive type of a bool, int or float's Java literal. */
jb_type jb_literal_type(const zval *value, bool wide);

/* The one UTF-16 unit that a string holds, or -1. */
int32_t jb_sole_character(const zend_string *text);

#endif
