/* Words the error for a token that does not fit. */

#ifndef JB_PHP_PARSER_UNEXPECTED_H
#define JB_PHP_PARSER_UNEXPECTED_H

#include "php/parser/parser.h"
#include "php/parser/trial.h"

/* `trial` is the parser before the token, and tells what was expected. */
void jb_report_unexpected(jb_parser *parser, const jb_parser_token *token, const jb_trial *trial);

/* `opener` is a brace that should have been closed before the token. */
void jb_report_unclosed(jb_parser *parser, const jb_parser_token *token, const jb_parser_token *opener);

#endif
