/* What a strand remembers of Java's innermost call of a PHP class's method. See calls/super_calls.h. */

#ifndef JB_BRIDGE_THREADS_OVERRIDDEN_CALL_H
#define JB_BRIDGE_THREADS_OVERRIDDEN_CALL_H

#include "support/zend.h"

/* A call with more is not remembered. */
#define JB_REMEMBERED_ARGUMENTS 16

/* A bailout may leave it out of date, so its frame and object are only ever compared. */
typedef struct {
	const struct jb_mirror_member *method; /* or NULL */
	const zend_execute_data *caller;
	const zend_object *self;
	uint8_t kinds[JB_REMEMBERED_ARGUMENTS]; /* of the arguments, as values */
} jb_overridden_call;

#endif
