/*
 * A function's static variables, and the variables that a closure binds. The engine keeps both in one table, and only
 * the instructions that bind them tell them apart. In a Closure object that table holds live values, so only its keys
 * are read.
 */

#ifndef JB_PHP_OPCODES_STATICS_H
#define JB_PHP_OPCODES_STATICS_H

#include "php/opcodes/operand.h"

/* Whether there is a `static` statement, and not only bound variables. */
bool jb_has_static_variables(const zend_op_array *op_array);

/* Each sets `list`. `initial_values` is the table as the compiler left it, or NULL if that is lost. */
void jb_list_bound_variables(zval *list, const zend_op_array *op_array, jb_operand_pool *operands);
void jb_list_static_variables(
	zval *list, const zend_op_array *op_array, HashTable *initial_values, jb_operand_pool *operands);

#endif
