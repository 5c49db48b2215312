/* Decodes the instructions of an op array, guided by what the VM's own table says of each opcode. */

#ifndef JB_PHP_OPCODES_INSTRUCTION_H
#define JB_PHP_OPCODES_INSTRUCTION_H

#include "php/opcodes/flow.h"
#include "php/opcodes/operand.h"

/* Sets `list` to the decoded instructions, with their types if there is a `flow`. */
void jb_decode_instructions(
	zval *list, const zend_op_array *op_array, const jb_roles *roles, const jb_flow *flow, jb_operand_pool *operands);

#endif
