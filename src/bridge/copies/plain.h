/* What a plain copy makes of records, Optionals, enum constants, big numbers and dates. */

#ifndef JB_BRIDGE_COPIES_PLAIN_H
#define JB_BRIDGE_COPIES_PLAIN_H

#include "bridge/copies/copies.h"

/* Whether the class is one of those. */
bool jb_plain_covers(const jb_mirror *type);

/* Borrows an instance of such a class. Leaves `result` null if it fails. */
bool jb_plain_copy(jb_mirror *type, jb_handle *object, jb_copying copying, zval *result);

#endif
