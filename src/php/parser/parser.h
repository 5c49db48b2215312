/*
 * Our own parser of PHP, for every version in php/versions.h.
 *
 * The source is first scanned into a list of tokens. grammar.y then builds a compact tree from them. It accepts the
 * syntax of all versions and reports what the chosen one lacks. At a token that it cannot take, the parse starts again
 * with recovery.c between the list and the grammar, so valid code pays nothing for recovery.
 *
 * What is an error is what PHP's parser refuses. Faults that PHP leaves to its compiler are left to it here too.
 */

#ifndef JB_PHP_PARSER_PARSER_H
#define JB_PHP_PARSER_PARSER_H

#include "php/tree/tree.h"

/* Unfinished parts, such as open brackets, that the parser holds. PHP's own holds half as many. */
#define JB_MAX_PARSER_DEPTH 20000

#define JB_MAX_SYNTAX_ERRORS 1000

typedef struct {
	jb_range range;
	jb_node_id doc_comment; /* the last one before this token, unless a `}` came between */
	uint16_t symbol; /* a token of grammar.y */
	uint16_t value; /* an operator's or a modifier's flag, or a name's jb_value_form */
} jb_parser_token;

typedef struct {
	jb_tree *tree;
	int version;
	uint32_t node_capacity;

	jb_parser_token *tokens; /* the last is the end of the source */
	uint32_t token_count;
	uint32_t token_capacity;
	uint32_t position; /* of the next token to read */
	bool has_faulty_literal;
	uint32_t open_string_end; /* where a string that lacks its closing quote was made to end, or 0 */
	struct jb_recovery *recovery; /* NULL in the first parse */

	jb_node_id taken_doc_comment; /* the latest one */
	jb_node_id returned_doc_comment; /* one that may be taken again */
	bool yields; /* the function that is being read */
	jb_range static_type; /* the last one */
} jb_parser;

/* Any bytes give a tree. */
jb_tree *jb_parse(zend_string *code, int version);

#endif
