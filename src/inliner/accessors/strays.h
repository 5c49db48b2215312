/*
 * A stray is a class with a superclass that is missing from the class path. The missing class may extend any that is
 * not final, so a stray might be a subclass of any class in its package, and override a method that is widened there.
 */

#ifndef JB_INLINER_ACCESSORS_STRAYS_H
#define JB_INLINER_ACCESSORS_STRAYS_H

#include "inliner/program/program.h"

typedef struct {
	HashTable methods; /* from a package, a name and a descriptor, to the missing class above one that declares it */
	jb_bytes key;
} jb_strays;

void jb_strays_find(jb_strays *strays, jb_program *program);
void jb_strays_free(jb_strays *strays);

/* The missing class through which a stray might override this method of `unit`, were it not private; or NULL. */
const jb_unit *jb_strays_gap(jb_strays *strays, const jb_unit *unit, const jb_class_member *method);

#endif
