/* Puts the dumps of a set's elements, or a map's entries, in an order that depends on nothing but their values. */

#ifndef JB_BRIDGE_DUMP_ORDER_H
#define JB_BRIDGE_DUMP_ORDER_H

#include "support/zend.h"

/* The list holds only scalars and arrays of them. */
void jb_dump_order_sort(HashTable *list);

#endif
