/* Chooses among methods of one name: the first round of fits with a match wins, then the most specific method. */

#ifndef JB_BRIDGE_CALLS_OVERLOADS_H
#define JB_BRIDGE_CALLS_OVERLOADS_H

#include "bridge/classes/views.h"

typedef struct {
	jb_mirror_member *method;
	bool spread; /* the last arguments are the elements of its array */
	bool by_value; /* an int of another size might choose differently */
	bool by_text; /* so might another string */
} jb_choice;

/* `called` is the class that an error names. There is at least one method. */
bool jb_overloads_choose(
	const jb_mirror *called, const jb_member_list *methods, zval *values, uint32_t count, jb_choice *choice);

#endif
