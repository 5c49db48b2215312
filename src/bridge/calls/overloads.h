/* Chooses among methods of one name: the first round of fits with a match wins, then the most specific method. */

#ifndef JB_BRIDGE_CALLS_OVERLOADS_H
#define JB_BRIDGE_CALLS_OVERLOADS_H

#include "bridge/classes/views.h"

typedef struct {
	jb_mirror_member *method;
	bool spread; /* the last arguments are the elements of its array */
	bool by_value; /* an int of another size might choose differently */
	bool by_text; /* so might another string, or another case of an enum */
	bool is_adapted; /* it was made in the last round */
	bool has_rivals; /* another method takes as many arguments */
} jb_choice;

/* The type that a method has for a call's value number `index`. */
static zend_always_inline jb_static_type *jb_parameter_for(const jb_mirror_member *method, bool spread, uint32_t index)
{
	uint32_t last = method->parameter_count - 1;

	return spread && index >= last ? method->parameters[last].mirror->element : &method->parameters[index];
}

/* `called` is the class that an error names. There is at least one method. */
bool jb_overloads_choose(
	const jb_mirror *called, const jb_member_list *methods, zval *values, uint32_t count, jb_choice *choice);

#endif
