/*
 * Reads generic signatures (JVMS 4.7.9.1) into jb_generic, putting in what each variable stands for. `? extends T`
 * reads as T, and `? super T` as a preference for T. Nothing has verified the text: what is malformed reads as unknown.
 */

#ifndef JB_BRIDGE_GENERICS_SIGNATURES_H
#define JB_BRIDGE_GENERICS_SIGNATURES_H

#include "bridge/generics/generics.h"
#include "bridge/classes/members.h"

typedef struct {
	jb_slice name;
	const char *bound; /* the text of its first */
	jb_generic *type; /* what it stands for; starts as unknown */
} jb_type_variable;

/* The variables that a class or method declares. */
typedef struct jb_scope {
	const struct jb_scope *outer;
	const jb_mirror *owner;
	const char *rest; /* the signature after them; NULL if there is none, or it is malformed */
	uint32_t count;
	jb_type_variable variables[JB_MAX_TYPE_ARGUMENTS];
} jb_scope;

void jb_scope_of_class(jb_scope *scope, const jb_mirror *mirror);

/* `outer` is the scope of the member's class, or NULL. */
void jb_scope_of_member(jb_scope *scope, const jb_mirror_member *member, const jb_scope *outer);

/* Makes variable N stand for marker N. */
void jb_scope_mark(jb_scope *scope);

/* Makes each variable that is still unknown stand for its bound. */
void jb_scope_use_bounds(jb_scope *scope);

/* Reads one type and moves the cursor past it. A malformed one sets the cursor to NULL, where it then stays. */
jb_generic *jb_signature_read(const jb_scope *scope, const char **cursor);

/* Reads a member's `count` parameters, and returns its result or, for a field, its type. */
jb_generic *jb_signature_read_member(const jb_scope *scope, uint32_t count, jb_generic **parameters);

#endif
