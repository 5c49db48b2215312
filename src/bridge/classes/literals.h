/*
 * What a PHP value is in Java's terms, if nothing is known of where it is going: a scalar's literal, or the kind of an
 * object. An int may be "wide": a long.
 */

#ifndef JB_BRIDGE_CLASSES_LITERALS_H
#define JB_BRIDGE_CLASSES_LITERALS_H

#include "bridge/classes/mirror.h"

#include "zend_closures.h"
#include "zend_interfaces.h"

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

/* Not a subclass, which may have methods and private state. */
static zend_always_inline bool jb_is_std_class(const zval *value)
{
	return Z_TYPE_P(value) == IS_OBJECT && Z_OBJCE_P(value) == zend_standard_class_def;
}

static zend_always_inline bool jb_has_entries(const zval *value)
{
	return Z_TYPE_P(value) == IS_ARRAY || jb_is_std_class(value);
}

static zend_always_inline bool jb_is_enum_case(const zval *value)
{
	return Z_TYPE_P(value) == IS_OBJECT && (Z_OBJCE_P(value)->ce_flags & ZEND_ACC_ENUM);
}

/* A stdClass as `(array)` gives it. The caller releases it. */
HashTable *jb_std_class_entries(const zval *object);

bool jb_is_php_date(const zval *value);
bool jb_is_php_zone(const zval *value);
bool jb_is_file_info(const zval *value);

/* These three take an object. */
static zend_always_inline bool jb_is_stringable(const zval *object)
{
	return Z_OBJCE_P(object)->__tostring != NULL;
}

static zend_always_inline bool jb_is_traversable(const zval *object)
{
	return instanceof_function(Z_OBJCE_P(object), zend_ce_traversable);
}

static zend_always_inline bool jb_is_php_iterator(const zval *object)
{
	return instanceof_function(Z_OBJCE_P(object), zend_ce_iterator);
}

/* Whether an array's values can stand for it, as they can for what array_filter() leaves of a list. */
bool jb_has_only_int_keys(HashTable *array);

/* Whether a list's ints must be boxed as Longs, since one needs it. `element_type` is NULL for a collection. */
bool jb_list_is_wide(const jb_static_type *element_type, HashTable *list);

/* Likewise for an array's int keys. */
bool jb_keys_are_wide(HashTable *map);

/* The primitive type of a bool, int or float's Java literal. */
jb_type jb_literal_type(const zval *value, bool wide);

/* The one UTF-16 unit that a string holds, or -1. */
int32_t jb_sole_character(const zend_string *text);

static zend_always_inline bool jb_mirror_is_enum(const jb_mirror *mirror)
{
	return mirror->flags & JB_ACC_ENUM;
}

/* Enum itself, which is what a variable `E extends Enum<E>` is erased to. */
static zend_always_inline bool jb_mirror_is_any_enum(const jb_mirror *mirror)
{
	return jb_mirror_has(mirror, JB_TRAIT_ENUM) && strcmp(mirror->name, "java/lang/Enum") == 0;
}

static zend_always_inline bool jb_mirror_is_char_array(const jb_mirror *mirror)
{
	return mirror->element && mirror->element->type == JB_TYPE_CHAR;
}

/* Path or File. The trait spares most other classes a look at their names. */
static zend_always_inline bool jb_mirror_is_file_name(const jb_mirror *mirror)
{
	return jb_mirror_has(mirror, JB_TRAIT_COMPARABLE)
		&& (strcmp(mirror->name, "java/nio/file/Path") == 0 || strcmp(mirror->name, "java/io/File") == 0);
}

static zend_always_inline bool jb_mirror_is_zone(const jb_mirror *mirror)
{
	return strcmp(mirror->name, "java/time/ZoneId") == 0;
}

/* The classes that have no literal in Java, and that PHP writes as a string or an int. */
static zend_always_inline bool jb_mirror_is_written_as_scalar(const jb_mirror *mirror)
{
	return jb_mirror_is_enum(mirror) || jb_mirror_is_big_number(mirror) || jb_mirror_is_char_array(mirror)
		|| jb_mirror_is_file_name(mirror);
}

/* Whether a string or an int that fits the class does so through an adapter. */
static zend_always_inline bool jb_mirror_adapts_scalars(const jb_mirror *mirror)
{
	return jb_mirror_is_written_as_scalar(mirror) || jb_mirror_is_any_enum(mirror);
}

/* The classes that are written as scalars, and those that one of PHP's value objects becomes. */
bool jb_mirror_is_adapted_to(const jb_mirror *mirror);

/*
 * The class by which PHP's values are adapted to the like of an instance: Path for an implementation of it, or the enum
 * of a constant that has a body. Returns NULL, throwing nothing, if there is none.
 */
jb_mirror *jb_mirror_adapted_class(const jb_mirror *mirror);

#endif
