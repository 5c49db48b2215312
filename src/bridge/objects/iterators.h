/* foreach over an array, Map, Iterable, Iterator, Enumeration or Stream. Nothing is read ahead of the loop. */

#ifndef JB_BRIDGE_OBJECTS_ITERATORS_H
#define JB_BRIDGE_OBJECTS_ITERATORS_H

#include "bridge/wrappers/wrappers.h"

zend_object_iterator *jb_iterator_get(zend_class_entry *ce, zval *object, int by_reference);

/*
 * If a loop over this list or map is showing the key, removes the element through that loop's iterator, which can then
 * go on. Returns false, throwing nothing, if the caller is to remove it.
 */
bool jb_iterators_remove_shown(const jb_wrapper *subject, const zval *key);

/* Lets the loops over a list go on after an element has been removed. Each key stays its element's index. */
void jb_iterators_close_gap(const jb_wrapper *list, zend_long index);

#endif
