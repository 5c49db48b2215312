/* The control flow and the inferred types of an op array. */

#ifndef JB_PHP_OPCODES_FLOW_H
#define JB_PHP_OPCODES_FLOW_H

#include "php/opcodes/inference.h"

typedef struct {
	const jb_roles *roles;
	jb_graph graph;
	const jb_inference *inference; /* NULL where the engine infers no types */
} jb_flow;

/* Runs inside the sandbox, and uses its heap. Never writes to the op array. `script` is NULL for loaded code. */
jb_flow *jb_flow_analyse(const zend_op_array *op_array, const jb_roles *roles, zend_script *script);

/* Sets `blocks`. */
void jb_flow_blocks(const jb_flow *flow, zval *blocks);

#endif
