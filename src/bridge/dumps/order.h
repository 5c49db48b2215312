/* An order of dumps that depends on nothing but their values: for a set's elements, a map's entries, and sort(). */

#ifndef JB_BRIDGE_DUMPS_ORDER_H
#define JB_BRIDGE_DUMPS_ORDER_H

#include "support/zend.h"

int jb_dump_order_compare(HashTable *left, HashTable *right);

/* The list holds only scalars and arrays of them. */
void jb_dump_order_sort(HashTable *list);

#endif
