/* PHP source as arrays of tokens: the results of jnibridge_tokens() and jnibridge_token_table(). */

#ifndef JB_PHP_SCANNER_TOKENS_H
#define JB_PHP_SCANNER_TOKENS_H

#include "support/zend.h"

/* TOKEN_PARSE, which only ext/tokenizer defines. */
#define JB_TOKEN_PARSE 1

/* What token_get_all returns. After a parse error it throws, and the result is empty. */
void jb_tokens(zend_string *code, bool parse, bool names, zval *result);

/* The lists `id`, `offset` and `line`. */
void jb_token_table(zend_string *code, zval *result);

#endif
