/* The engine's syntax tree as PHP arrays. Parsing declares nothing, so it needs no sandbox. */

#ifndef JB_PHP_SYNTAX_AST_H
#define JB_PHP_SYNTAX_AST_H

#include "support/zend.h"

/* Each sets `result`, or throws a ParseError or CompileError. */
void jb_ast_tree(zend_string *code, zval *result);
void jb_ast_table(zend_string *code, zval *result);

#endif
