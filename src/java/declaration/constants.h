/* Evaluates the initialisers of constant fields, as javac does for a class file. */

#ifndef JB_JAVA_DECLARATION_CONSTANTS_H
#define JB_JAVA_DECLARATION_CONSTANTS_H

#include "java/declaration/names.h"

/* Gives a field its constant, if it has one. A String is copied to `arena`. Returns false after a failure. */
bool jb_define_constant(jb_names *names, const jb_written_class *owner, const jb_written_member *field, jb_arena *arena,
	jb_member_definition *definition);

#endif
