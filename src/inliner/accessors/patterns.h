/*
 * The patterns of what to keep: `CLASS` or `CLASS#MEMBER`. A `*` stands for any text, a dot also for the `$` of a
 * nested class, and a class alone takes in those nested in it. The member is an accessor or its target.
 */

#ifndef JB_INLINER_ACCESSORS_PATTERNS_H
#define JB_INLINER_ACCESSORS_PATTERNS_H

#include "inliner/accessors/accessor.h"

typedef struct {
	jb_slice text; /* in modified UTF-8 */
	bool matched;
} jb_keep_pattern;

/* Keeps the accessors and marker classes that match. */
void jb_keep_pattern_apply(jb_keep_pattern *pattern, const jb_program *program, jb_accessor *accessors);

#endif
