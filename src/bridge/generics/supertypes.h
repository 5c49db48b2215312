/* What follows from a generic type: its supertypes' arguments, what it holds, and what its methods return. */

#ifndef JB_BRIDGE_GENERICS_SUPERTYPES_H
#define JB_BRIDGE_GENERICS_SUPERTYPES_H

#include "bridge/generics/signatures.h"

typedef struct jb_contents {
	jb_generic *key; /* of a Map */
	jb_generic *element; /* of an Iterable or its like, or a Map's value */
} jb_contents;

/* The type as one of its supertypes, such as Iterable<Long> for List<Long>. */
jb_generic *jb_generic_as(jb_generic *generic, jb_mirror *supertype);

/* Never returns NULL. */
const jb_contents *jb_generic_contents(jb_generic *generic);

/* Where `pattern` has marker N and `known` has a type, gives that type to variable N, unless it has one already. */
void jb_scope_match(jb_scope *scope, jb_generic *pattern, jb_generic *known);

/* Learns a class's variables from the type of one of its instances, which may be a subtype, a supertype or neither. */
void jb_scope_learn(jb_scope *scope, jb_mirror *owner, jb_generic *instance);

/* Reads the parameters of a method of `instance`, and returns its result. */
jb_generic *jb_generic_read_method(jb_generic *instance, jb_mirror_member *method, jb_generic **parameters);

/* What a method of `instance` returns, where that says more than its descriptor; a marker counts. */
jb_generic *jb_generic_result(jb_generic *instance, jb_mirror_member *method);

/* Likewise for the method that a closure would implement. */
jb_generic *jb_generic_closure_result(jb_generic *interface_type);

#endif
