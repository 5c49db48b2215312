/* Writes what follows a method's instructions, once these have moved: handlers, stack maps and debug tables. */

#ifndef JB_INLINER_REWRITE_RELOCATION_H
#define JB_INLINER_REWRITE_RELOCATION_H

#include "java/classfile/bytecode.h"

/* What is known of an offset in the old code. */
enum {
	JB_PLACE_LABEL = 1, /* a branch, a handler or a frame refers to it */
	JB_PLACE_LINE = 2, /* a line starts at it */
};

/*
 * Marks the offsets that the tables refer to; `places` has one more than the code has bytes. Returns false if there
 * is a table that could not be moved: an unknown or a malformed one.
 */
bool jb_relocation_survey(const jb_code *code, uint8_t *places);

/* For code that passed the survey. `moved` gives the new offset of each old one, and of the end. */
void jb_relocation_write(const jb_code *code, const uint32_t *moved, jb_bytes *bytes);

#endif
