/* Java's values, as fields and built-ins hold them. */

#ifndef JB_HOST_HEAP_VALUE_H
#define JB_HOST_HEAP_VALUE_H

#include "java/types.h"

typedef struct jb_object jb_object;

#define JB_VALUE_MEMBER(NAME, Name, keyword, type, member, ...) type member;

/* A jvalue that holds an object itself, not a reference to it. */
typedef union {
	jvalue primitive;
	JB_PRIMITIVES(JB_VALUE_MEMBER)
	jb_object *object;
} jb_hosted_value;

#define JB_NOTHING ((jb_hosted_value){.j = 0})

static zend_always_inline bool jb_type_is_floating(jb_type type)
{
	return type == JB_TYPE_FLOAT || type == JB_TYPE_DOUBLE;
}

/* Extends an integer to fill its jvalue. */
static zend_always_inline jvalue jb_widen(jb_type type, jvalue value)
{
	switch (type) {
		case JB_TYPE_BOOLEAN:
			return (jvalue){.j = value.z != 0};
		case JB_TYPE_BYTE:
			return (jvalue){.j = value.b};
		case JB_TYPE_CHAR:
			return (jvalue){.j = value.c};
		case JB_TYPE_SHORT:
			return (jvalue){.j = value.s};
		case JB_TYPE_INT:
			return (jvalue){.j = value.i};
		default:
			return value;
	}
}

#endif
