/* Two scanners of PHP source: ours, and the engine's. Both give what token_get_all gives, and report no warning. */

#ifndef JB_PHP_SCANNER_SCANNER_H
#define JB_PHP_SCANNER_SCANNER_H

#include "php/versions.h"

/* The PHP versions whose rules our scanner follows. 8.2.22 and 8.3.10 changed the rule for a comment after `->`. */
#define JB_SCANNER_KNOWS_THIS_PHP \
	((PHP_VERSION_ID >= 80222 && PHP_VERSION_ID < 80300) || (PHP_VERSION_ID >= 80310 && PHP_VERSION_ID < 80600))

typedef struct {
	int id; /* a T_ constant, or the character of a one-character token */
	uint32_t line;
	const char *text; /* valid only while the sink runs */
	size_t length;
} jb_token;

/* Takes the tokens in order, some at a time. Their texts, joined, are the source. */
typedef void (*jb_token_sink)(void *context, const jb_token *tokens, size_t count);

/* Our own scanner. It decodes no values, which is where the engine's spends its time. */
void jb_scan(zend_string *code, jb_token_sink sink, void *context);

/*
 * The same for a parser of any version, which needs no oddity of broken heredocs reproduced, so the time is linear.
 * A qualified name is one token even for PHP 7.4. Returns false if a number, an escape or a closing label is faulty.
 */
bool jb_scan_for_parser(zend_string *code, int version, jb_token_sink sink, void *context);

/* The id that a word has in code: a keyword's, or T_STRING. */
int jb_word_id(const char *word, size_t length, int version);

/* Whether a backslash is followed by `u{`, but names no code point. `{$` ends the text. */
bool jb_is_bad_escape(const uint8_t *after_backslash);

/* The engine's scanner, alone or under its parser. If the parser throws, the sink gets nothing. */
void jb_scan_with_engine(zend_string *code, bool parse, jb_token_sink sink, void *context);

/* Follows the tokens to the end of `__halt_compiler();`, after which all is data. Starts as `{0}`. */
typedef struct {
	int tokens_left;
} jb_halt;

static zend_always_inline bool jb_halt_is_complete(jb_halt *halt, int id)
{
	if (EXPECTED(halt->tokens_left == 0)) {
		if (UNEXPECTED(id == T_HALT_COMPILER)) {
			halt->tokens_left = (int) strlen("();");
		}
		return false;
	}
	return id != T_WHITESPACE && id != T_COMMENT && id != T_DOC_COMMENT && id != T_OPEN_TAG && --halt->tokens_left == 0;
}

#endif
