/* Finds the names of accessors and of marker classes within a constant's text. */

#ifndef JB_INLINER_ACCESSORS_NAMES_H
#define JB_INLINER_ACCESSORS_NAMES_H

#include "inliner/accessors/accessor.h"

/* Returns the next word that starts with `access$`, or an empty one, and moves `text` past it. */
jb_slice jb_accessor_name_take(jb_slice *text);

typedef void (*jb_marker_visitor)(void *context, jb_unit *marker);

/* Visit the marker classes that a text, or any of a class's constants, mentions; some more than once. */
void jb_markers_visit_text(const jb_program *program, jb_slice text, jb_marker_visitor visitor, void *context);
void jb_markers_visit(const jb_program *program, const jb_class_file *file, jb_marker_visitor visitor, void *context);

#endif
