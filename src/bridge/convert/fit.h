/*
 * How well a PHP value fits a Java type. This file is the whole rule, with adapters.h for its last round:
 * overload choice compares fits, and conversion carries out one that was found.
 */

#ifndef JB_BRIDGE_CONVERT_FIT_H
#define JB_BRIDGE_CONVERT_FIT_H

#include "bridge/classes/literals.h"
#include "bridge/classes/mirror.h"

/* A round, plus a preference within it in the low byte. Less is better. */
typedef uint16_t jb_fit;

enum {
	JB_FIT_WIDENED = 0x100,
	JB_FIT_BOXED = 0x200,
	JB_FIT_NARROWED = 0x300,
	JB_FIT_COLLECTED = 0x400,
	JB_FIT_ADAPTED = 0x2000, /* far enough on for those four to come first when they are spread, too */
	JB_FIT_OUT_OF_RANGE = 0xFE00,
	JB_FIT_NONE = 0xFF00,
};

#define JB_FIT_ROUND(fit) ((jb_fit) ((fit) &0xFF00))

typedef struct {
	bool wide; /* ints count as longs, since one in the same list is */
	bool by_value; /* set if another value of the same PHP type might fit differently */
	bool by_text; /* set as well if that value is a string */
} jb_fit_context;

/* May throw, if a class is damaged or a TypedValue is wrong; the fit is then JB_FIT_NONE. */
jb_fit jb_fit_of(jb_static_type *type, zval *value, jb_fit_context *context);

/* Whether a value is a number whose payload is, as it stands, the type's jvalue. */
static zend_always_inline bool jb_fits_as_is(const jb_static_type *type, const zval *value)
{
	if (Z_TYPE_P(value) == IS_LONG) {
		return type->type == JB_TYPE_INT ? jb_is_int_sized(Z_LVAL_P(value)) : type->type == JB_TYPE_LONG;
	}
	return Z_TYPE_P(value) == IS_DOUBLE && type->type == JB_TYPE_DOUBLE;
}

/* For where there is one type to fit, so that only success matters. */
static zend_always_inline jb_fit jb_fit_of_one(jb_static_type *type, zval *value)
{
	return jb_fits_as_is(type, value) ? JB_FIT_WIDENED : jb_fit_of(type, value, &(jb_fit_context){0});
}

/* The worst fit among the elements of a list. */
jb_fit jb_fit_of_elements(jb_static_type *element_type, HashTable *list);

/* The collection or map class that an array becomes for a type; else NULL, throwing nothing. */
jb_mirror *jb_collection_for(jb_static_type *type, HashTable *array, jb_fit *fit);

/* Likewise among the maps alone. */
jb_mirror *jb_map_for(jb_static_type *type, jb_fit *fit);

/* A value as an error message names it, on the request heap. */
zend_string *jb_describe_given(const zval *value, const jb_vm *vm);

#endif
