/*
 * The functions that PHP calls for `$wrapper->name(...)`.
 *
 * A selector stands for a name, not for one class's method: it finds the method through its receiver. A call site may
 * therefore cache it, although every wrapper shares a few class entries. None is added to Zend's tables.
 *
 * The JIT writes a cached function's address into code that all FPM workers share. Selectors come from a static pool,
 * so that address holds a selector, with the same handler and flags, in each of them. Once the pool is spent, further
 * ones come from the heap and are marked as never to be cached.
 */

#ifndef JB_BRIDGE_CALLS_SELECTORS_H
#define JB_BRIDGE_CALLS_SELECTORS_H

#include "support/zend.h"

/* The wrappers' get_method handler. */
zend_function *jb_selector_get_method(zend_object **object, zend_string *name, const zval *key);

void jb_selectors_end_thread(void);

#endif
