/* foreach over an array, Map, Iterable, Iterator, Enumeration or Stream. Nothing is read ahead of the loop. */

#ifndef JB_BRIDGE_ITERATORS_H
#define JB_BRIDGE_ITERATORS_H

#include "support/zend.h"

zend_object_iterator *jb_iterator_get(zend_class_entry *ce, zval *object, int by_reference);

#endif
