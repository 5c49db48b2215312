/* Java's dates and instants as DateTimeImmutable. */

#ifndef JB_BRIDGE_COPIES_DATES_H
#define JB_BRIDGE_COPIES_DATES_H

#include "bridge/classes/literals.h"

/* Borrows an object whose class has JB_TRAIT_DATE. Leaves `result` null if it fails. */
bool jb_date_to_php(jb_vm *vm, jb_handle *date, zval *result);

/* One side is such an object's wrapper, attached, which counts as its copy; the other is a DateTimeInterface. */
int jb_dates_compare(zval *left, zval *right);

/* Those of every DateTime and DateTimeImmutable. For use at start-up. */
zend_object_handlers *jb_php_date_handlers(void);

#endif
