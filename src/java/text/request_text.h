/* Text recoded into a string on the request heap. Only PHP's own thread may call these. */

#ifndef JB_JAVA_TEXT_REQUEST_TEXT_H
#define JB_JAVA_TEXT_REQUEST_TEXT_H

#include "java/text/text.h"

/* Either form of UTF-8 as standard UTF-8. With `dotted`, an internal name's slashes become dots. */
zend_string *jb_utf8_string(const char *bytes, size_t length, bool dotted);

/* Either form as modified UTF-8, which never holds a NUL byte. */
zend_string *jb_modified_utf8_string(const char *bytes, size_t length);

#endif
