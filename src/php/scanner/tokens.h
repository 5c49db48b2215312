/* PHP source as tokens, in the two forms that PHP code gets. */

#ifndef JB_PHP_SCANNER_TOKENS_H
#define JB_PHP_SCANNER_TOKENS_H

#include "support/zend.h"

/* TOKEN_PARSE, which only ext/tokenizer defines. */
#define JB_TOKEN_PARSE 1

void jb_tokens_startup(void);

/* What token_get_all returns. After a parse error it throws, and the result is empty. */
void jb_tokens(zend_string *code, bool parse, bool names, zval *result);

/* The lists `id`, `offset` and `line`. */
void jb_token_table(zend_string *code, zval *result);

#endif
