/* A class's ancestors, in the order in which a member is sought among them. */

#ifndef JB_BRIDGE_CLASSES_LINEAGE_H
#define JB_BRIDGE_CLASSES_LINEAGE_H

#include "bridge/connection/vm.h"

/* Superclasses from the nearest, then interfaces, each ahead of those it extends. */
typedef struct {
	jb_mirror **mirrors;
	uint32_t count;
} jb_lineage;

/* Adds a class, unless it is there already, to a list on the C heap that starts as `{0}`. */
void jb_lineage_add(jb_lineage *lineage, jb_mirror *mirror);

/* The ancestors that a class with these direct supertypes has, after `first` if that is not NULL. Free with free(). */
jb_lineage jb_lineage_join(jb_mirror *first, const jb_lineage *supertypes);

#endif
