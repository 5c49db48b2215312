/*
 * While __get() or its like runs, the engine marks that property of that object, and reads it plainly if it is asked
 * for again. The marks of a strand that is not running are put aside, so that another's read still reaches __get().
 */

#ifndef JB_BRIDGE_ENGINE_PROPERTY_GUARDS_H
#define JB_BRIDGE_ENGINE_PROPERTY_GUARDS_H

#include "support/zend.h"

/* All zero is none. */
typedef struct {
	struct {
		uint32_t *place;
		uint32_t marks;
	} * guards;
	uint32_t count;
} jb_property_guards;

void jb_property_guards_put_aside(jb_property_guards *aside);
void jb_property_guards_bring_back(jb_property_guards *aside);

#endif
