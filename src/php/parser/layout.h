/*
 * Reads broken code's layout for what its tokens no longer say. Where braces do not balance, indentation tells which
 * one has lost its partner; so a fault stays within its block, and the members after it are kept.
 */

#ifndef JB_PHP_PARSER_LAYOUT_H
#define JB_PHP_PARSER_LAYOUT_H

#include "php/parser/parser.h"

/* What is known of one token. */
typedef struct {
	/*
	 * Of an opening brace: the token that closes it, or before which it is to be closed. Of a stray closing brace, and
	 * of a token before which braces are to be closed: the innermost open brace.
	 */
	uint32_t partner;
	uint32_t missing_braces; /* how many are to be closed before it */
	bool is_stray;
	bool lacks_partner;
	bool is_aligned; /* an opening brace whose plain partner starts a line, as far in as its own line is */
	bool may_lack_name; /* a keyword that starts a line, where a name should come next */
} jb_token_layout;

/* Returns one for each token, which the caller frees. Also marks the braces of blocks as such. */
jb_token_layout *jb_read_layout(jb_parser *parser);

bool jb_opens_brace(int symbol);

/* Closing braces less opening ones. */
int64_t jb_brace_surplus(const jb_parser *parser);

#endif
