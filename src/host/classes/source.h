/* The class file that a class came from. It is kept for its code, and lasts for the process. */

#ifndef JB_HOST_CLASSES_SOURCE_H
#define JB_HOST_CLASSES_SOURCE_H

#include "host/classes/method.h"
#include "java/classfile/bytecode.h"

/* Copies the bytes, which have been parsed without failure. */
jb_class_source *jb_source_keep(jb_slice bytes);

const jb_class_file *jb_source_file(jb_class_source *source);

/* For a method that has bytecode. Fails if that is damaged or missing. */
bool jb_method_code(const jb_method *method, jb_code *code, jb_error *error);

/* What a stack trace says of a place in a method: -1, and an empty name, for what the class file does not. */
int jb_method_line(const jb_method *method, uint32_t offset);
jb_slice jb_method_file_name(const jb_method *method);

/* Appends the internal names in a method's `throws`, each followed by a space. */
void jb_append_declared_exceptions(smart_string *names, const jb_method *method);

/* What the source code said of a class within another. */
typedef struct {
	bool is_nested;
	bool is_local; /* or anonymous */
	jb_slice outer;
	jb_slice simple_name; /* empty for an anonymous class */
	uint16_t flags;
} jb_nesting;

jb_nesting jb_class_nesting(jb_class *class);

#endif
