/* How a dump shows a map: as `entries` by key, or as `pairs` where PHP's keys will not do. */

#ifndef JB_BRIDGE_DUMPS_ENTRIES_H
#define JB_BRIDGE_DUMPS_ENTRIES_H

#include "support/zend.h"

/* Takes over a list of the dumps of keys and values in turn. */
void jb_dump_add_entries(zval *list, bool sorted, zval *info);

#endif
