/* Writes a primitive value as Java does. */

#ifndef JB_JAVA_TEXT_PRIMITIVES_H
#define JB_JAVA_TEXT_PRIMITIVES_H

#include "java/types.h"

/* Appends what String.valueOf() gives. */
void jb_append_primitive(smart_string *text, jb_type type, jvalue value);

#endif
