/*
 * Finds what methods and static fields need. A library's method needs all that its code uses, and one of the JDK's only
 * what it is certain to use. Loaders and initialisers are forgiven what bytecode/recovery.h would pass over.
 */

#ifndef JB_HOST_SURVEY_NEEDS_H
#define JB_HOST_SURVEY_NEEDS_H

#include "host/survey/graph.h"

/* Adds all that the graph's nodes lead to, and spreads the lacks. Returns false with a failure in the graph. */
bool jb_needs_find(jb_graph *graph);

#endif
