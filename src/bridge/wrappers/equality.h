/* Whether objects are equal, as `==` sees it. Each wrapper's connection is attached. */

#ifndef JB_BRIDGE_WRAPPERS_EQUALITY_H
#define JB_BRIDGE_WRAPPERS_EQUALITY_H

#include "bridge/wrappers/wrappers.h"

/* Equal objects have one mark. Where the runtime has helpers, unequal ones never do, while both live. */
typedef struct {
	zend_long hash;
	uint32_t variant; /* 0, unless an unequal object with this hash has been marked */
} jb_mark;

/* Check for an exception. */
bool jb_are_equal(const jb_wrapper *left, const jb_wrapper *right);

bool jb_mark_of(const jb_wrapper *wrapper, jb_mark *mark);

/* The runtimes drop the handles that are left. */
void jb_equality_end_request(void);

#endif
