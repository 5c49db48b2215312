/* Compiled PHP code (the engine's op arrays) as the arrays that jnibridge_opcodes() returns. */

#ifndef JB_PHP_OPCODES_OPCODES_H
#define JB_PHP_OPCODES_OPCODES_H

#include "support/zend.h"

/* Sets `result` to a list of the code's op arrays, or throws a ParseError or CompileError. */
void jb_source_opcodes(const zend_string *code, const char *filename, bool optimize, bool with_flow, zval *result);

/* Sets `result` to one such entry, for a function that is loaded. */
void jb_loaded_opcodes(const zend_op_array *op_array, bool with_flow, zval *result);

#endif
