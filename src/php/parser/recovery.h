/*
 * Stands between broken code's tokens and the grammar, and passes on only tokens that fit.
 *
 * At one that does not, it tries three repairs: finishing what is open, supplying one token, and dropping the token.
 * It takes the one after which most of the next few tokens fit. A `}` and the end of the file are never dropped: all
 * that is open before them is finished. Supplied tokens are empty, and stand where the last real one ended.
 */

#ifndef JB_PHP_PARSER_RECOVERY_H
#define JB_PHP_PARSER_RECOVERY_H

#include "php/parser/parser.h"
#include "php/parser/trial.h"

void jb_recovery_start(jb_parser *parser);
void jb_recovery_end(jb_parser *parser);

/* The next token for a parser whose states are these. */
jb_parser_token jb_recovery_next(jb_parser *parser, const jb_grammar_state *stack, size_t depth);

#endif
