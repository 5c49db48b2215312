/*
 * Names the classes of objects where the engine's inference says only "object". The engine keeps one class for a
 * value, and only one that is built in or in the same file. Here names start at `new` and at declared types, and follow
 * the value through assignments and joins.
 */

#ifndef JB_PHP_OPCODES_CLASS_NAMES_H
#define JB_PHP_OPCODES_CLASS_NAMES_H

#include "support/zend.h"

#include "Optimizer/zend_call_graph.h"

/*
 * The classes of each SSA variable and then of the returned value, such as `A|B`, or NULL. Runs inside the sandbox,
 * after inference, and uses its heap.
 */
const char **jb_find_class_names(const zend_op_array *op_array, const zend_func_info *info);

#endif
