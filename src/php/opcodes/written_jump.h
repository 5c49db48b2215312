/* Tells the jumps that somebody wrote from those that join the parts of an `if`, a loop or a `try`. Each is a JMP. */

#ifndef JB_PHP_OPCODES_WRITTEN_JUMP_H
#define JB_PHP_OPCODES_WRITTEN_JUMP_H

#include "php/opcodes/role.h"

/* The compiler fills an unused operand with ones, but clears the one that held the levels of these two statements. */
static inline bool jb_is_break_or_continue(const zend_op *jump)
{
	return jump->op2.num == 0;
}

/*
 * Takes JB_ROLE_IMPLICIT from each jump of a `goto`. The instruction has no mark, but the label's name leaves a null
 * among the literals, which no instruction uses and which stands in the order of the source. The optimizer removes it.
 */
void jb_unmark_gotos(const zend_op_array *op_array, jb_roles *roles);

#endif
