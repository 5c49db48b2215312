/* Deep copies of Java data, as jnibridge_to_php() makes them. A function that fails leaves `result` null. */

#ifndef JB_BRIDGE_COPIES_COPIES_H
#define JB_BRIDGE_COPIES_COPIES_H

#include "bridge/classes/mirror.h"

typedef enum {
	JB_COPY_DATA, /* arrays, collections, maps, buffers and result sets */
	JB_COPY_PLAIN, /* those, and what plain.h covers */
	JB_COPY_JSON, /* likewise, but a date is text, and a map never looks like a list */
} jb_copy_style;

typedef struct {
	jb_copy_style style;
	uint32_t depth; /* counts the containers around the value */
} jb_copying;

static zend_always_inline jb_copying jb_copying_inside(jb_copying outer)
{
	return (jb_copying){outer.style, outer.depth + 1};
}

bool jb_copy_value(zval *value, jb_copying copying, zval *result);

/* Takes over a value that has come from the runtime. */
bool jb_copy_result(jb_vm *vm, const jb_value *value, jb_copying copying, zval *result);

/* Takes over the copy of a map, record or row. */
static zend_always_inline void jb_copy_set_keyed(zval *result, HashTable *entries, jb_copy_style style)
{
	ZVAL_ARR(result, entries);
	if (style == JB_COPY_JSON && zend_array_is_list(entries)) {
		convert_to_object(result);
	}
}

#endif
