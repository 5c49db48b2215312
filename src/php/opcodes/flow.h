/* The control flow and the inferred types of an op array, as the engine's optimizer finds them. */

#ifndef JB_PHP_OPCODES_FLOW_H
#define JB_PHP_OPCODES_FLOW_H

#include "support/zend.h"

#include "Optimizer/zend_optimizer.h"

typedef struct jb_flow jb_flow;

/* Runs inside the sandbox, and uses its heap. Never writes to the op array. `script` is NULL for loaded code. */
jb_flow *jb_flow_analyse(const zend_op_array *op_array, zend_script *script);

/* Each sets its last argument. Types are null where the engine infers none. */
void jb_flow_blocks(const jb_flow *flow, zval *blocks);
void jb_flow_instruction_types(const jb_flow *flow, uint32_t instruction, zval *types);
void jb_flow_return_type(const jb_flow *flow, zval *type);

#endif
