/* The names under which a library exports native methods (JNI specification, "Resolving Native Method Names"). */

#ifndef JB_JAVA_TEXT_MANGLE_H
#define JB_JAVA_TEXT_MANGLE_H

#include "java/types.h"
#include "support/arena.h"

/* Appends the short symbol, or given a descriptor the long one, as jb_append_text() does. */
void jb_mangle(smart_string *symbol, const char *internal_name, const char *method, const char *descriptor);

typedef struct {
	const char *class_name; /* internal */
	const char *method;
	const char *parameters; /* such as `(II)`; NULL for a short symbol */
} jb_demangled;

/* Returns false if `symbol` names no native method. The parts live in `arena`. */
bool jb_demangle(const char *symbol, size_t length, jb_arena *arena, jb_demangled *parts);

#endif
