/*
 * A Closure object overwrites its static variables as it runs, and a clone starts from those values. Only the op array
 * that it was made from, its prototype, still has the initial ones. That belongs to the code around the closure, and
 * nothing leads from the object back to it.
 */

#ifndef JB_PHP_OPCODES_PROTOTYPE_H
#define JB_PHP_OPCODES_PROTOTYPE_H

#include "support/zend.h"

/*
 * A loaded function's static variables as the compiler left them, or NULL if no loaded or running code holds them.
 * Runs outside the sandbox.
 */
HashTable *jb_loaded_initial_values(const zend_op_array *op_array);

#endif
