/* The values of Java's primitive types: widening them, casting them and writing them as Java does. */

#ifndef JB_JAVA_TEXT_PRIMITIVES_H
#define JB_JAVA_TEXT_PRIMITIVES_H

#include "java/types.h"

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

/* The cast of a float or double to a long or, for any other type, to an int. */
jlong jb_truncate_fraction(double number, jb_type to);

/* Appends what String.valueOf() gives. */
void jb_append_primitive(smart_string *text, jb_type type, jvalue value);

#endif
