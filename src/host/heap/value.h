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

#endif
