/* Inflates and parses the program's classes, on all processors. */

#ifndef JB_INLINER_FILES_READING_H
#define JB_INLINER_FILES_READING_H

#include "inliner/program/program.h"
#include "inliner/program/stage.h"

/* Fills in the bytes and the file of each class, from its container's entry. */
bool jb_program_read(jb_program *program, const jb_progress *progress, jb_error *error);

#endif
