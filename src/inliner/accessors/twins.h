/*
 * Twins are several definitions of one class, as in a multi-release jar. Any definition of a caller may run with any
 * definition of the accessor's class, so an accessor is removed only if it is the same in all, and then from all.
 */

#ifndef JB_INLINER_ACCESSORS_TWINS_H
#define JB_INLINER_ACCESSORS_TWINS_H

#include "inliner/accessors/accessor.h"

/* Once the accessors are read: ties each to its twins, or keeps it. */
void jb_twins_tie(const jb_program *program, jb_accessor *accessors);

#endif
