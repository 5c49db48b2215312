/* The fields and methods of a written class, with those that Java implies. */

#ifndef JB_JAVA_DECLARATION_MEMBERS_H
#define JB_JAVA_DECLARATION_MEMBERS_H

#include "java/declaration/names.h"

/* Adds them to a definition that has its name and supertypes already. Returns false after a failure. */
bool jb_define_members(
	jb_names *names, const jb_written_class *written, jb_arena *arena, jb_class_definition *definition);

/* Gives a field its constant, if it has one. A String is copied to `arena`. Returns false after a failure. */
bool jb_define_constant(jb_names *names, const jb_written_class *owner, const jb_written_member *field, jb_arena *arena,
	jb_member_definition *definition);

#endif
