/* Checks the rewritten classes from their new bytes, before anything is written. */

#ifndef JB_INLINER_CHECK_CHECK_H
#define JB_INLINER_CHECK_CHECK_H

#include "inliner/program/program.h"
#include "java/classfile/bytecode.h"

/* That a class's references still resolve and may be used, and that its changed methods pass jb_code_check(). */
bool jb_unit_check(const jb_program *program, const jb_unit *unit, jb_error *error);

/*
 * Follows every path through a method, and checks the stack's depth and kinds against each instruction, where paths
 * meet, and against the stack map. The locals from `first_new_local` on must be written, then read, within one block.
 */
bool jb_code_check(const jb_code *code, uint32_t first_new_local, jb_error *error);

#endif
