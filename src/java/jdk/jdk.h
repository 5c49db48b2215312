/*
 * The classes of the JDK that built the module: every class of an exported package, and their supertypes.
 * The table is generated at build time and holds offsets, not pointers, so it costs nothing until it is read.
 */

#ifndef JB_JAVA_JDK_JDK_H
#define JB_JAVA_JDK_JDK_H

#include "java/bytes.h"
#include "java/definition.h"
#include "support/arena.h"

bool jb_jdk_has_class(const char *internal_name);
bool jb_jdk_has_package(const char *internal_name);

/*
 * A class's flags and supertypes, or NULL. The only members given are its public and protected constants, and
 * the abstract method of an interface that has just one. The names last for the process; the rest is in `arena`.
 */
const jb_class_definition *jb_jdk_class(const char *internal_name, jb_arena *arena);

/* Whether a class declares a method that other packages inherit. It goes by a hash, so a yes may be wrong, rarely. */
bool jb_jdk_declares_method(const char *internal_name, jb_slice name, jb_slice descriptor);

/* For listing: the internal names in byte order. Returns NULL past the last. */
const char *jb_jdk_class_name(uint32_t index);

#endif
