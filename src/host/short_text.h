/*
 * Makes short strings and byte arrays in one pass, from a spare block, with no call. Each function pushes a local
 * reference, for which there must be room, or returns NULL having done nothing.
 */

#ifndef JB_HOST_SHORT_TEXT_H
#define JB_HOST_SHORT_TEXT_H

#include "host/strings.h"

jobject jb_push_short_bytes(jb_env *env, const zend_string *bytes);
jobject jb_push_short_string(jb_env *env, const zend_string *text);

/* From NewStringUTF's argument. */
jobject jb_push_short_text(jb_env *env, const char *text, size_t length);

#endif
