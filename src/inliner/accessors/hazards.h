/* Finds where removing an accessor, or widening its target, would change overriding or serialization. */

#ifndef JB_INLINER_ACCESSORS_HAZARDS_H
#define JB_INLINER_ACCESSORS_HAZARDS_H

#include "inliner/accessors/accessor.h"

/* Keeps each accessor that would change either, or whose hierarchy is too little known to tell. */
void jb_hazards_judge(jb_program *program, jb_accessor *accessors);

#endif
