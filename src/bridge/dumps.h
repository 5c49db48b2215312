/* What var_dump() and print_r() show of a wrapper. */

#ifndef JB_BRIDGE_DUMPS_H
#define JB_BRIDGE_DUMPS_H

#include "support/zend.h"

/* The get_debug_info handler. */
HashTable *jb_dump(zend_object *object, int *is_temporary);

#endif
