/* Checks the rewritten classes from their new bytes, before anything is written. */

#ifndef JB_INLINER_CHECK_CHECK_H
#define JB_INLINER_CHECK_CHECK_H

#include "inliner/program/program.h"

/* That a class's references still resolve and may be used, and that its changed methods pass jb_code_check(). */
bool jb_unit_check(const jb_program *program, const jb_unit *unit, jb_error *error);

#endif
