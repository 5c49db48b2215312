/*
 * Classes that the inputs define more than once, as a multi-release jar does. Any definition of a caller may meet any
 * definition of the accessor's class, so an accessor goes only if all of them have it alike, and then from all.
 */

#ifndef JB_INLINER_ACCESSORS_TWINS_H
#define JB_INLINER_ACCESSORS_TWINS_H

#include "inliner/accessors/accessor.h"

/* Once the accessors are read: ties each to its twins, or keeps it. */
void jb_twins_tie(const jb_program *program, jb_accessor *accessors);

#endif
