/* Names as scripts write and read them, and as JNI does. Each result is on the request heap. */

#ifndef JB_BRIDGE_CLASSES_NAMES_H
#define JB_BRIDGE_CLASSES_NAMES_H

#include "java/text/request_text.h"

/* The class file format's limit, in bytes. */
#define JB_MAX_NAME_LENGTH 65535

zend_string *jb_display_class_name(const char *internal_name);

/* The first type of a descriptor. */
zend_string *jb_display_type_name(const char *descriptor);

/* Throws, and returns NULL, if `name` cannot name a class. */
zend_string *jb_internal_class_name(const zend_string *name);

/* `name` or `name(descriptor)`, split and in modified UTF-8. */
typedef struct {
	zend_string *name;
	zend_string *descriptor; /* or NULL */
} jb_method_spelling;

/* Never throws: a descriptor that is not valid is for the caller to refuse. */
jb_method_spelling jb_method_spelling_read(const zend_string *written);

/* Throws unless there is a name, and the descriptor, if any, is valid. */
bool jb_method_spelling_check(const jb_method_spelling *spelling);

void jb_method_spelling_free(jb_method_spelling *spelling);

#endif
