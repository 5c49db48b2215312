/* Who uses the accessors: calls, method handles, names in strings, and callers that are missing. */

#ifndef JB_INLINER_USAGE_H
#define JB_INLINER_USAGE_H

#include "inliner/accessor.h"

/* Fills in each class's callees and markers, and keeps every accessor with a use that cannot be rewritten. */
bool jb_usage_scan(jb_program *program, jb_accessor *accessors, jb_error *error);

typedef void (*jb_marker_visitor)(void *context, jb_unit *marker);

/* Visits the marker classes that a class's constants mention, some more than once. */
void jb_markers_visit(const jb_program *program, const jb_class_file *file, jb_marker_visitor visitor, void *context);

#endif
