/* Java's dates and instants as DateTimeImmutable. */

#ifndef JB_BRIDGE_DATES_H
#define JB_BRIDGE_DATES_H

#include "bridge/vm.h"

/* Borrows an object whose class has JB_TRAIT_DATE. Leaves `result` null if it fails. */
bool jb_date_to_php(jb_vm *vm, jobject date, zval *result);

#endif
