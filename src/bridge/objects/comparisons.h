/*
 * `==`, `<` and the functions built on them. PHP has one handler for both equality and order, where Java has equals()
 * and compareTo(), which may disagree: 1.0 and 1.00 are unequal BigDecimals, and neither is less. So the handler looks
 * at who is asking.
 */

#ifndef JB_BRIDGE_OBJECTS_COMPARISONS_H
#define JB_BRIDGE_OBJECTS_COMPARISONS_H

#include "support/zend.h"

/* The compare handler. At least one side is a wrapper. */
int jb_compare(zval *left, zval *right);

/* PHP asks only the left operand, and DateTime would answer false. This stands in front of its handler. */
void jb_comparisons_startup(void);

/* Whether the operator or function that is comparing wants an order, and not just equality. */
bool jb_comparison_asks_for_order(void);

#endif
