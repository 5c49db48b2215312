/* Writes text and values as Java does. These append to a smart_string on the C heap, and work on any thread. */

#ifndef JB_JAVA_PRIMITIVES_H
#define JB_JAVA_PRIMITIVES_H

#include "host/heap/heap.h"

void jb_append_text(smart_string *text, const char *more);
void jb_append_format(smart_string *text, const char *format, ...) ZEND_ATTRIBUTE_FORMAT(printf, 2, 3);

/* As String.valueOf() writes it. */
void jb_append_primitive(smart_string *text, jb_type type, jb_hosted_value value);

#endif
