/*
 * Works out a generic method's own variables, or for a constructor its class's, from the arguments of a call. It heeds
 * only what a plan's guards check: a wrapper's view, whether an int is wide, and whether a value is a closure. A call
 * with an array or a stdClass has no plan, so their contents count too.
 */

#ifndef JB_BRIDGE_GENERICS_INFERENCE_H
#define JB_BRIDGE_GENERICS_INFERENCE_H

#include "bridge/generics/supertypes.h"

typedef struct {
	uint32_t wide; /* bit N is set if the ints of variable N are Longs */
	uint32_t count;
	jb_generic *types[JB_MAX_TYPE_ARGUMENTS]; /* what each is known to be */
} jb_inference;

/* Whether the variables to infer are those of the member's class. */
static inline bool jb_infers_class(const jb_mirror_member *declaration)
{
	return jb_member_is_constructor(declaration) && declaration->signature && declaration->signature[0] != '<';
}

/* The values fit the method; with `spread`, the last ones are the elements of its array. */
void jb_infer(
	const jb_mirror_member *declaration, bool spread, const zval *values, uint32_t count, jb_inference *inference);

/* Gives each variable of that scope what was inferred, or else its bound. */
void jb_inference_apply(const jb_inference *inference, jb_scope *scope);

#endif
