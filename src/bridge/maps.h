/* `[]` on a java.util.Map. An int key means the Integer if the map has it, and else the Long. */

#ifndef JB_BRIDGE_MAPS_H
#define JB_BRIDGE_MAPS_H

#include "bridge/wrappers.h"

/* A missing key reads as null. */
bool jb_map_get(const jb_wrapper *map, zval *key, zval *result);

bool jb_map_put(const jb_wrapper *map, zval *key, zval *value);
bool jb_map_remove(const jb_wrapper *map, zval *key);

#endif
