/* Writes a class anew: calls replaced, targets widened, and the removed accessors and markers left out. */

#ifndef JB_INLINER_REWRITE_REWRITE_H
#define JB_INLINER_REWRITE_REWRITE_H

#include "inliner/accessors/accessor.h"
#include "java/classfile/writer.h"

/* An accessor that must be kept after all, because a class that calls it cannot be rewritten. */
typedef struct {
	jb_accessor *accessor;
	jb_keep_reason reason;
	const jb_unit *unit; /* that objects */
} jb_objection;

/* One class's rewriting. It changes nothing but this. */
typedef struct {
	const jb_unit *unit;
	jb_pool pool;
	jb_bytes bootstraps; /* the entries of BootstrapMethods */
	uint32_t bootstrap_count;
	jb_bytes body;
	jb_bytes objections; /* of jb_objection */
} jb_rewriting;

/* Whether the class has or mentions anything that is being removed. */
bool jb_unit_is_affected(const jb_unit *unit);

/* Appends the new class, or else objections to it. Fails only for damaged code. */
bool jb_unit_rewrite(const jb_unit *unit, jb_bytes *bytes, jb_bytes *objections, jb_error *error);

/* For code.c. */
void jb_rewriting_object(jb_rewriting *rewriting, jb_accessor *accessor, jb_keep_reason reason);
uint16_t jb_rewriting_import(jb_rewriting *rewriting, const jb_class_file *file, uint32_t index);
bool jb_rewriting_code(jb_rewriting *rewriting, const jb_code *code, jb_error *error);

#endif
