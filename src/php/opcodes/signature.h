/* What a function's head declares. Each function sets its first argument. */

#ifndef JB_PHP_OPCODES_SIGNATURE_H
#define JB_PHP_OPCODES_SIGNATURE_H

#include "php/opcodes/operand.h"

void jb_list_function_flags(zval *list, const zend_op_array *op_array);
void jb_list_parameters(zval *list, const zend_op_array *op_array, jb_operand_pool *operands);
void jb_declared_return_type(zval *type, const zend_op_array *op_array);

#endif
