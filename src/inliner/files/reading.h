/* Inflates and parses the containers' classes, on all processors. */

#ifndef JB_INLINER_FILES_READING_H
#define JB_INLINER_FILES_READING_H

#include "inliner/files/container.h"
#include "inliner/program/stage.h"

/* Adds each class to the containers' program, as a unit. */
bool jb_containers_read(const jb_containers *containers, const jb_progress *progress, jb_error *error);

#endif
