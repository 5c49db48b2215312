/* Writes the changed jars and folders, in one transaction. */

#ifndef JB_INLINER_FILES_OUTPUT_H
#define JB_INLINER_FILES_OUTPUT_H

#include "inliner/files/container.h"
#include "inliner/program/stage.h"

/* Refuses an output that would destroy an input, another output, or files that no earlier run can have written. */
bool jb_outputs_check(const jb_containers *containers, jb_error *error);

/* After a failure, or a signal that ends the process, either all the targets have changed or none has. */
bool jb_outputs_write(const jb_containers *containers, const jb_progress *progress, jb_error *error);

#endif
