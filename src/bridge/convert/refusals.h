/* The errors for a value that does not fit a type. */

#ifndef JB_BRIDGE_CONVERT_REFUSALS_H
#define JB_BRIDGE_CONVERT_REFUSALS_H

#include "bridge/convert/fit.h"

#include "zend_smart_str_public.h"

/* Throws a TypeError or ValueError that starts with `subject`, unless the value fits. */
bool jb_fit_require(jb_static_type *type, zval *value, const char *subject);

/* Likewise for each element of a list. */
bool jb_fit_require_elements(jb_static_type *element_type, HashTable *list);

ZEND_COLD bool jb_fit_refuse(jb_static_type *type, zval *value, jb_fit fit, const char *subject);

/* Whether the value is a date written as ISO 8601 text, and the type is one of Java's dates. */
bool jb_is_date_as_text(const jb_static_type *type, const zval *value);

/* For a value that does not fit the type at all: what to pass instead, if the mistake is a common one; else NULL. */
const char *jb_fit_hint(const jb_static_type *type, const zval *value);

/*
 * For a value that is out of range, appends what an adapter has against it or one of its elements, in words that follow
 * its name. Returns false if no adapter is concerned.
 */
bool jb_fit_explain(jb_static_type *type, zval *value, smart_str *text);

#endif
