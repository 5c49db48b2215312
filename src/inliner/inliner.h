/*
 * Accessor inlining. Before Java 11, a nested class reaches a private member of its neighbour through an accessor: a
 * synthetic method or constructor that the compiler adds. The inliner makes that member, the target, package-private
 * ("widens" it), puts the accessor's instructions in place of each call, and removes the accessor. Where that is
 * unsafe, the accessor is "kept".
 *
 * 1. files/ reads the classes of the inputs and the class path into a program (program/).
 * 2. accessors/ finds the accessors, works out the instructions that replace each, and keeps the unsafe ones.
 * 3. rewrite/ writes each affected class. If one cannot be written, say for its new size, the accessors to blame are
 *    kept and this step runs again.
 * 4. check/ checks the new bytes, and files/ writes them.
 *
 * code/ has the readers of bytecode and attributes that steps 2 to 4 share.
 */

#ifndef JB_INLINER_INLINER_H
#define JB_INLINER_INLINER_H

#include "inliner/files/container.h"
#include "inliner/program/stage.h"
#include "inliner/accessors/patterns.h"

/* One run. Between jb_inlining_init() and jb_inlining_run(), open the inputs and then the class path. */
typedef struct {
	jb_program program;
	jb_containers containers;
	jb_keep_pattern *patterns;
	size_t pattern_count;
	bool dry_run;
	bool strip_signature;
	jb_progress progress;

	jb_accessor *accessors;
} jb_inlining;

void jb_inlining_init(jb_inlining *inlining);
bool jb_inlining_run(jb_inlining *inlining, jb_error *error);
void jb_inlining_report(const jb_inlining *inlining, zval *report);
void jb_inlining_free(jb_inlining *inlining);

#endif
