/* `[]` on a java.util.Map. As in a PHP array, '2024' and 2024 are one key; the map decides which class it has. */

#ifndef JB_BRIDGE_OBJECTS_MAPS_H
#define JB_BRIDGE_OBJECTS_MAPS_H

#include "bridge/wrappers/wrappers.h"

/* A missing key reads as null. */
bool jb_map_get(const jb_wrapper *map, zval *key, zval *result);

bool jb_map_put(const jb_wrapper *map, zval *key, zval *value);
bool jb_map_remove(const jb_wrapper *map, zval *key);

/* Whether PHP would take a string for an int key, and which. */
static zend_always_inline bool jb_offset_is_numeric(const zval *offset, zend_long *number)
{
	zend_ulong digits;

	if (Z_TYPE_P(offset) != IS_STRING || !ZEND_HANDLE_NUMERIC_STR(Z_STRVAL_P(offset), Z_STRLEN_P(offset), digits)) {
		return false;
	}
	*number = (zend_long) digits;
	return true;
}

#endif
