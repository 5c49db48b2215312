/*
 * The last round of fits. An adapter gives some of PHP's values the form that Java has for the same thing, such as an
 * Instant for a DateTime. It is asked only about a value that fits its type in no other way, and never about a wrapper
 * or a TypedValue.
 */

#ifndef JB_BRIDGE_CONVERT_ADAPTERS_H
#define JB_BRIDGE_CONVERT_ADAPTERS_H

#include "bridge/convert/casts.h"
#include "bridge/convert/fit.h"
#include "bridge/generics/generics.h"
#include "bridge/wrappers/wrappers.h"

#include "zend_smart_str.h"

/* The order in which a value takes the types that overloads offer it: first what says most, and loses least. */
typedef enum {
	JB_PREFER_CONSTANT,
	JB_PREFER_BIG_DECIMAL,
	JB_PREFER_BIG_INTEGER,
	JB_PREFER_PATH,
	JB_PREFER_FILE,
	JB_PREFER_CHARACTERS,
	JB_PREFER_ZONED_DATE_TIME,
	JB_PREFER_OFFSET_DATE_TIME,
	JB_PREFER_INSTANT,
	JB_PREFER_TIMESTAMP,
	JB_PREFER_DATE,
	JB_PREFER_LOCAL_DATE_TIME,
	JB_PREFER_LOCAL_DATE,
	JB_PREFER_SQL_DATE,
	JB_PREFER_ZONE,
	JB_PREFER_LIKE_TRAVERSAL, /* an Iterator for an Iterator, and an Iterable for an IteratorAggregate */
	JB_PREFER_OTHER_TRAVERSAL,
	JB_PREFER_THROWABLE,
	JB_PREFER_STRING,
	JB_PREFER_OBJECT,
	JB_PREFER_ANY_CONSTANT, /* last, since it may yet fail */
	JB_PREFERENCE_COUNT,
} jb_preference;

typedef struct {
	/*
	 * JB_FIT_NONE unless the pair is its concern; JB_FIT_OUT_OF_RANGE if only the value's content is at fault. Here and
	 * below, the type's `mirror` has been found.
	 */
	jb_fit (*fit)(jb_static_type *type, const zval *value);

	/* Makes the object for a value that fits. `declared` is the type with its arguments, or NULL. */
	jb_handle *(*convert)(jb_static_type *type, jb_generic *declared, zval *value);

	/* Says why a value is out of range, in words that follow its name: "must be ...". NULL if none ever is. */
	void (*explain)(jb_static_type *type, const zval *value, smart_str *text);
} jb_adapter;

extern const jb_adapter jb_any_constant_adapter;
extern const jb_adapter jb_big_number_adapter;
extern const jb_adapter jb_character_adapter;
extern const jb_adapter jb_constant_adapter;
extern const jb_adapter jb_date_adapter;
extern const jb_adapter jb_exception_adapter;
extern const jb_adapter jb_file_info_adapter;
extern const jb_adapter jb_file_name_adapter;
extern const jb_adapter jb_opaque_adapter;
extern const jb_adapter jb_std_class_adapter;
extern const jb_adapter jb_stringable_adapter;
extern const jb_adapter jb_traversable_adapter;
extern const jb_adapter jb_zone_adapter;

/* Any object but those that have a conversion of their own: a wrapper, a TypedValue, a Closure or a stdClass. */
static zend_always_inline bool jb_is_ordinary_object(const zval *value)
{
	return Z_TYPE_P(value) == IS_OBJECT && !jb_wrapper_in(value) && !jb_cast_in(value) && !jb_is_closure(value)
		&& !jb_is_std_class(value);
}

/* The adapter for a value and a type, with its fit; else NULL, with JB_FIT_NONE. */
const jb_adapter *jb_adapter_for(jb_static_type *type, const zval *value, jb_fit *fit);

/* Checks and converts a value that only an adapter can. */
bool jb_adapt(jb_static_type *type, jb_generic *declared, const zval *value, jb_value *result);

/* The fit of what becomes an instance of `made`. A class that the runtime lacks comes after all others. */
jb_fit jb_adapted_fit(const jb_mirror *made, jb_preference preference);

/* Throws if the runtime lacks the class that a value is to become, and names the `alternative` that it has. */
bool jb_adapted_class_require(const jb_mirror *made, const zval *value, const char *alternative);

/* Appends the start of a string in quotes, with any byte that is not printable escaped. */
void jb_append_excerpt(smart_str *text, const zend_string *string);

#endif
