/* What an instruction is for, where its opcode does not say. All of it is read off the op array, without the source. */

#ifndef JB_PHP_OPCODES_ROLE_H
#define JB_PHP_OPCODES_ROLE_H

#include "support/zend.h"

#include "Optimizer/zend_optimizer.h"

enum {
	JB_ROLE_IMPLICIT = 1, /* the compiler added it: no statement or expression stands for it */
	JB_ROLE_DEAD_END = 2, /* it throws or exits, and so never goes on to the next one */
	JB_ROLE_CALLS_FINALLY = 4,
};

typedef uint8_t jb_roles;

/* The roles of each instruction. Runs inside the sandbox, and uses its heap. A loaded function has no `script`. */
const jb_roles *jb_find_roles(const zend_op_array *op_array, const zend_script *script);

#endif
