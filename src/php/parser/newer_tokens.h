/*
 * In code that does not parse, finds the words and operators of a later version than the chosen one, which its scanner
 * took for names and punctuation. Each becomes the later token, so that its error names a version and its nodes exist.
 */

#ifndef JB_PHP_PARSER_NEWER_TOKENS_H
#define JB_PHP_PARSER_NEWER_TOKENS_H

#include "php/parser/parser.h"

void jb_find_newer_tokens(jb_parser *parser);

#endif
