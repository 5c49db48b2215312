/* The attributes of a function and of its parameters, which the engine keeps in one list. */

#ifndef JB_PHP_OPCODES_ATTRIBUTE_H
#define JB_PHP_OPCODES_ATTRIBUTE_H

#include "php/opcodes/operand.h"

#include "zend_attributes.h"

/* Adds a record of its `name` and `arguments` to a list. */
void jb_append_attribute(zval *list, const zend_attribute *attribute, jb_operand_pool *operands);

/* Sets `list` to the function's own attributes. */
void jb_list_function_attributes(zval *list, const zend_op_array *op_array, jb_operand_pool *operands);

#endif
