/* Spells the optimizer's type information as PHPStan would, such as `int<0, max>|float`. */

#ifndef JB_PHP_OPCODES_TYPE_NAME_H
#define JB_PHP_OPCODES_TYPE_NAME_H

#include "support/zend.h"

#include "Optimizer/zend_ssa.h"

/* `classes` stands for its objects, such as `A|(B&C)`; NULL gives `object`. */
zend_string *jb_type_name(const zend_ssa_var_info *info, const char *classes);

/* The name of a set of MAY_BE_ bits. */
zend_string *jb_type_mask_name(uint32_t mask);

#endif
