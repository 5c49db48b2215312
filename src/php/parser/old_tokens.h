/*
 * What differs in the tokens of PHP 7.4 and 8.0. In 7.4 a name is several tokens, so it may hold spaces and may not
 * hold keywords; `.` binds as `+` does; `throw` is a statement; and a control character is only warned of. In both,
 * `&` is one token whatever follows it.
 */

#ifndef JB_PHP_PARSER_OLD_TOKENS_H
#define JB_PHP_PARSER_OLD_TOKENS_H

#include "php/parser/parser.h"

/* Adds a token, which may split it or join it to those before. */
void jb_parser_add_old_token(jb_parser *parser, jb_parser_token token);

#endif
