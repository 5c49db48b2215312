/*
 * What the parts of our scanner share.
 *
 * The scanner is in one mode at a time. Each mode has a function that reads one token at the cursor, which is before
 * the limit, moves the cursor and the line past it, and returns its id. A string's interpolations and each `{` put the
 * current mode aside on a stack. The source's terminating NUL is the sentinel: no pattern matches past a NUL.
 *
 * Broken code is scanned as token_get_all scans it, oddities included; each is explained where it is reproduced.
 */

#ifndef JB_PHP_SCANNER_STATE_H
#define JB_PHP_SCANNER_STATE_H

#include "php/scanner/scanner.h"

#include "zend_smart_str.h"

typedef enum {
	JB_MODE_CODE,
	JB_MODE_HTML,
	JB_MODE_MEMBER, /* after `->`, where a keyword is a name */
	JB_MODE_QUOTES,
	JB_MODE_BACKTICKS,
	JB_MODE_HEREDOC,
	JB_MODE_NOWDOC,
	JB_MODE_HEREDOC_END,
	JB_MODE_BRACED_NAME, /* after `${` in a string */
	JB_MODE_INDEX, /* at the `[` of "$name[...]" */
} jb_scanner_mode;

typedef struct {
	const uint8_t *label;
	size_t label_length;
	size_t indentation; /* of the closing label */
} jb_heredoc;

typedef struct {
	const uint8_t *cursor;
	const uint8_t *limit;
	uint32_t line;
	jb_scanner_mode mode;
	smart_str outer_modes; /* a byte each */
	zend_stack heredocs; /* the open ones, as jb_heredoc */
	size_t overrun; /* how far past the limit the last token would reach */
	int version;
	bool short_tags;
	bool has_carriage_return;
	bool is_for_parser;
	bool faulty; /* a token was one that the parser would refuse */

	/* A heredoc's indentation is found at its closing label, rather than by looking ahead from its start. */
	bool trusts_closing_labels;
	size_t last_indentation;

	/* See gap_start() in code.re. */
	uint32_t commented_gaps;
	uint32_t loose_comments;
} jb_scanner;

static zend_always_inline void jb_scanner_enter(jb_scanner *scanner, jb_scanner_mode mode)
{
	smart_str_appendc(&scanner->outer_modes, (char) scanner->mode);
	scanner->mode = mode;
}

/* Returns to the mode that was last put aside, if there is one. */
static zend_always_inline void jb_scanner_leave(jb_scanner *scanner)
{
	zend_string *modes = scanner->outer_modes.s;

	if (modes && ZSTR_LEN(modes) > 0) {
		scanner->mode = (jb_scanner_mode) ZSTR_VAL(modes)[--ZSTR_LEN(modes)];
	}
}

static zend_always_inline bool jb_starts_name(uint8_t byte)
{
	return (uint8_t) ((byte | 0x20) - 'a') < 26 || byte == '_' || byte >= 0x80;
}

/* scanner.c */
int jb_scanner_next(jb_scanner *scanner);
void jb_scanner_free(jb_scanner *scanner);

/* Moves the cursor to `end`, counting the lines on the way. */
void jb_scanner_advance(jb_scanner *scanner, const uint8_t *end);

/* code.re */
int jb_scan_code(jb_scanner *scanner);
int jb_scan_member(jb_scanner *scanner);
int jb_scan_html(jb_scanner *scanner);

/* The hot loop. Scans at least one token of code, up to another mode or __halt_compiler. Returns where it stopped. */
jb_token *jb_scan_code_run(jb_scanner *restrict scanner, jb_token *restrict token, const jb_token *end);

/* strings.re. The first two start a string whose opening quote ends at `body`. */
int jb_scan_single_quoted(jb_scanner *scanner, const uint8_t *body);
int jb_scan_double_quoted(jb_scanner *scanner, const uint8_t *body);
int jb_scan_string_part(jb_scanner *scanner);
int jb_scan_braced_name(jb_scanner *scanner);
int jb_scan_index(jb_scanner *scanner);

static zend_always_inline bool jb_starts_interpolation(const uint8_t *text)
{
	return text[0] == '$' ? jb_starts_name(text[1]) || text[1] == '{' : text[0] == '{' && text[1] == '$';
}

/* heredoc.c. The first starts a heredoc or nowdoc whose opening line ends at `body`. */
int jb_scan_heredoc_start(jb_scanner *scanner, const uint8_t *body);
int jb_scan_heredoc_text(jb_scanner *scanner);
int jb_scan_heredoc_end(jb_scanner *scanner);

#endif
