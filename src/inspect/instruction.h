/* Decodes the instructions of an op array, guided by what the VM's own table says of each opcode. */

#ifndef JB_INSPECT_INSTRUCTION_H
#define JB_INSPECT_INSTRUCTION_H

#include "inspect/flow.h"
#include "inspect/operand.h"

/* Sets `list` to the decoded instructions, with their types if there is a `flow`. */
void jb_decode_instructions(zval *list, const zend_op_array *op_array, const jb_flow *flow, jb_operands *operands);

#endif
