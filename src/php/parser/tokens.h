/* Turns the scanner's tokens into those of grammar.y, and its comments into nodes. */

#ifndef JB_PHP_PARSER_TOKENS_H
#define JB_PHP_PARSER_TOKENS_H

#include "php/parser/parser.h"

#include "generated/php/parser/grammar.h"

/* Replaces the parser's tokens, nodes and errors. `source` is the tree's, or a mended copy of the same length. */
void jb_parser_scan(jb_parser *parser, zend_string *source);

/* The token that a word is in code: a keyword, or JB_T_NAME. */
jb_parser_token jb_parser_word(const jb_parser *parser, jb_range word);

void jb_parser_grow_tokens(jb_parser *parser);

static zend_always_inline void jb_parser_add_token(jb_parser *parser, jb_parser_token token)
{
	if (UNEXPECTED(parser->token_count == parser->token_capacity)) {
		jb_parser_grow_tokens(parser);
	}
	parser->tokens[parser->token_count++] = token;
}

#endif
