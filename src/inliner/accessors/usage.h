/* Who uses the accessors: calls, method handles, names in strings, and callers that are missing. */

#ifndef JB_INLINER_ACCESSORS_USAGE_H
#define JB_INLINER_ACCESSORS_USAGE_H

#include "inliner/accessors/accessor.h"

/* Fills in each class's callees, callers and markers, and keeps every accessor with a use that cannot be rewritten. */
bool jb_usage_scan(jb_program *program, jb_accessor *accessors, jb_error *error);

#endif
