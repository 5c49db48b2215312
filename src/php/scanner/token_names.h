/* The names of token ids, as token_name gives them. PHP has them only in ext/tokenizer, which may not be loaded. */

#ifndef JB_PHP_SCANNER_TOKEN_NAMES_H
#define JB_PHP_SCANNER_TOKEN_NAMES_H

#include "support/zend.h"

/* A smaller id is the character of a one-character token. */
#define JB_FIRST_NAMED_TOKEN 256

void jb_token_names_startup(void);

/* An interned string. */
zend_string *jb_token_name(int id);

#endif
