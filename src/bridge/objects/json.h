/*
 * json_encode() of a wrapper. jsonSerialize() gives the plain copy, or the wrapper itself if it has none. PHP's encoder
 * then asks that wrapper for its properties, and only there is it refused: a logger that calls jsonSerialize() on
 * whatever it is given, and encodes with JSON_PARTIAL_OUTPUT_ON_ERROR, does not fail.
 */

#ifndef JB_BRIDGE_OBJECTS_JSON_H
#define JB_BRIDGE_OBJECTS_JSON_H

#include "bridge/wrappers/wrappers.h"

/* Throws a JsonException. */
ZEND_COLD void jb_json_refuse(const jb_wrapper *wrapper);

#endif
