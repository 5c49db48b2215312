/*
 * Reads class definitions from Java source or from the output of `javap -p`.
 *
 * The scanner (re2c) and the grammar (bison) build a tree of what was written, skipping bodies and annotations. Names
 * are then resolved by Java's scoping rules and erased to descriptors. The result has the members that javac would
 * give the class, implicit ones included, but no synthetic ones.
 */

#ifndef JB_JAVA_DECLARATION_DECLARATION_H
#define JB_JAVA_DECLARATION_DECLARATION_H

#include "java/definition.h"
#include "support/arena.h"
#include "support/error.h"

/*
 * Finds a class that exists outside the source, by internal name, or returns NULL. It is asked about many names that
 * do not exist, and must invent none. Only the name, flags and supertypes are needed; fields, if given, let a constant
 * refer to that class's constants. The result must last as long as `arena`. The JDK's classes are known without it.
 */
typedef const jb_class_definition *(*jb_class_lookup)(void *context, const char *internal_name, jb_arena *arena);

typedef struct {
	jb_class_definition *classes; /* in the order written, each class before its nested ones */
	uint32_t count;
} jb_declarations;

/*
 * The result lives in `arena`. A failure is a JB_ERROR_FORMAT that gives the line. No class appears twice, and none
 * inherits from itself within the source.
 */
bool jb_declarations_parse(const char *text, size_t length, jb_class_lookup lookup, void *context, jb_arena *arena,
	jb_declarations *declarations, jb_error *error);

#endif
