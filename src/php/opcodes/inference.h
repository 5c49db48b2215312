/* The types that the engine's optimizer infers for an op array, with the names of their classes. */

#ifndef JB_PHP_OPCODES_INFERENCE_H
#define JB_PHP_OPCODES_INFERENCE_H

#include "php/opcodes/graph.h"

#include "Optimizer/zend_optimizer.h"

typedef struct jb_inference jb_inference;

/*
 * Runs inside the sandbox, and uses its heap. Writes to `op_array`, which is a copy of the graph's, and to `cfg`, which
 * is the engine's graph of it. Returns NULL where the engine infers nothing.
 */
jb_inference *jb_infer_types(zend_op_array *op_array, const zend_cfg *cfg, const jb_graph *graph, zend_script *script);

/* Each sets its last argument, to null if there is no `inference`. */
void jb_instruction_types(const jb_inference *inference, uint32_t instruction, zval *types);
void jb_inferred_return_type(const jb_inference *inference, zval *type);

#endif
