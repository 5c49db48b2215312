/*
 * The class files of the host's part of the JDK. They are packed into the module when it is built (host/jdk/), and cost
 * nothing until one is read.
 */

#ifndef JB_HOST_CLASSES_JDK_PART_H
#define JB_HOST_CLASSES_JDK_PART_H

#include "java/definition.h"
#include "support/arena.h"

/* The JDK's own class, and what the host's Java sources make of it. */
typedef struct {
	const jb_class_definition *original;
	const jb_class_definition *amendment; /* or NULL */
	bool is_rewritten; /* none of the original's code runs */
} jb_part_class;

bool jb_jdk_part_has(const char *name);

/* These two are for a class that it has. */
const char *jb_jdk_part_signature(const char *name);
jb_part_class jb_jdk_part_read(const char *name, jb_arena *arena);

#endif
