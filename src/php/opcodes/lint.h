/* Finds the errors and warnings that `php -l` finds, for jnibridge_lint(). */

#ifndef JB_PHP_OPCODES_LINT_H
#define JB_PHP_OPCODES_LINT_H

#include "support/zend.h"

void jb_lint(const zend_string *code, const char *filename, zval *result);

#endif
