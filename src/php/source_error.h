/* Reports what is wrong with inspected source code as a ParseError or a CompileError. */

#ifndef JB_PHP_SOURCE_ERROR_H
#define JB_PHP_SOURCE_ERROR_H

#include "support/zend.h"

/* What errors and __FILE__ call code that has no file name. */
#define JB_UNNAMED_SOURCE "string code"

/* Throws an error that points into the source. */
ZEND_COLD void jb_throw_at(zend_class_entry *class_entry, const char *file, uint32_t line, const zend_string *message);

/* Throws the CompileError for a result that would have more than `limit` levels. */
ZEND_COLD void jb_throw_too_deep(const char *file, uint32_t line, uint32_t limit);

/* The message of the error that the parser has just thrown, after making it clearer where need be. */
ZEND_COLD zend_string *jb_explain_parser_error(uint32_t *line);

#endif
