/* Reads the stream that bulk.h describes. */

#ifndef JB_BRIDGE_COPIES_BULK_TO_PHP_H
#define JB_BRIDGE_COPIES_BULK_TO_PHP_H

#include "bridge/copies/copies.h"

/* Copies an Object[], Collection, Map or ResultSet. Leaves `result` null if it fails. */
bool jb_bulk_copy(const jb_mirror *type, jb_handle *object, jb_copying copying, zval *result);

#endif
