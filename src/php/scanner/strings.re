/* The scanner's rules for quoted strings, and for the variables inside strings and heredocs. */

#include "php/scanner/state.h"

/*!include:re2c "patterns.inc" */

#define ACCEPT(id) return (scanner->cursor = cursor, (id))

int jb_scan_single_quoted(jb_scanner *scanner, const uint8_t *body)
{
	const uint8_t *cursor = body + strcspn((const char *) body, "'\\\r\n");

	if (EXPECTED(*cursor == '\'')) {
		cursor++;
		ACCEPT(T_CONSTANT_ENCAPSED_STRING);
	}
	while (cursor < scanner->limit && *cursor != '\'') {
		cursor += *cursor == '\\' && cursor[1] != '\0' ? 2 : 1;
	}

	bool closed = cursor < scanner->limit;
	jb_scanner_advance(scanner, cursor + closed);
	return closed ? T_CONSTANT_ENCAPSED_STRING : T_ENCAPSED_AND_WHITESPACE;
}

bool jb_is_bad_escape(const uint8_t *after_backslash)
{
	const uint8_t *cursor = after_backslash, *marker;

	/*!re2c
		hex = [0-9a-fA-F];
		"u{" "0"* (hex{1,5} | "10" hex{4}) "}" { return false; }
		"u{" [^$] { return true; }
		* { return false; }
	*/
}

typedef struct {
	const uint8_t *end; /* at the closing quote, an interpolation or the limit */
	const uint8_t *bad_escape; /* the first one */
} literal_text;

static literal_text find_literal_text(const jb_scanner *scanner, const uint8_t *cursor, uint8_t quote)
{
	const uint8_t *bad_escape = NULL;

	for (; cursor < scanner->limit && *cursor != quote && !jb_starts_interpolation(cursor); cursor++) {
		if (*cursor == '\\' && cursor + 1 < scanner->limit) {
			cursor++;
			if (!bad_escape && jb_is_bad_escape(cursor)) {
				bad_escape = cursor;
			}
		}
	}
	return (literal_text){.end = cursor, .bad_escape = bad_escape};
}

/* PHP counts a string's lines while it decodes the escapes, and so misses those after a bad one. */
static void pass_literal_text(jb_scanner *scanner, literal_text text)
{
	jb_scanner_advance(scanner, text.bad_escape ? text.bad_escape : text.end);
	scanner->cursor = text.end;
	scanner->faulty |= text.bad_escape != NULL;
}

int jb_scan_double_quoted(jb_scanner *scanner, const uint8_t *body)
{
	literal_text text = find_literal_text(scanner, body, '"');

	if (*text.end != '"') {
		scanner->mode = JB_MODE_QUOTES;
		scanner->cursor = body;
		return '"';
	}
	text.end++;
	pass_literal_text(scanner, text);
	return T_CONSTANT_ENCAPSED_STRING;
}

static int scan_text_or_quote(jb_scanner *scanner)
{
	uint8_t quote = scanner->mode == JB_MODE_QUOTES ? '"' : '`';

	if (*scanner->cursor == quote) {
		scanner->mode = JB_MODE_CODE;
		scanner->cursor++;
		return quote;
	}
	pass_literal_text(scanner, find_literal_text(scanner, scanner->cursor, quote));
	return T_ENCAPSED_AND_WHITESPACE;
}

int jb_scan_string_part(jb_scanner *scanner)
{
	const uint8_t *cursor = scanner->cursor, *marker, *context;

	/*!re2c
		"$" name { ACCEPT(T_VARIABLE); }
		"$" name / "[" {
			jb_scanner_enter(scanner, JB_MODE_INDEX);
			ACCEPT(T_VARIABLE);
		}
		"$" name / "?"? "->" name_start {
			if (*cursor != '?' || scanner->version >= JB_PHP_8_0) {
				jb_scanner_enter(scanner, JB_MODE_MEMBER);
			}
			ACCEPT(T_VARIABLE);
		}
		"${" {
			jb_scanner_enter(scanner, JB_MODE_BRACED_NAME);
			ACCEPT(T_DOLLAR_OPEN_CURLY_BRACES);
		}
		"{" / "$" {
			jb_scanner_enter(scanner, JB_MODE_CODE);
			ACCEPT(T_CURLY_OPEN);
		}
		* { return scanner->mode == JB_MODE_HEREDOC ? jb_scan_heredoc_text(scanner) : scan_text_or_quote(scanner); }
	*/
}

int jb_scan_braced_name(jb_scanner *scanner)
{
	const uint8_t *cursor = scanner->cursor, *marker;

	scanner->mode = JB_MODE_CODE;
	/*!re2c
		name / [[}] { ACCEPT(T_STRING_VARNAME); }
		* { return jb_scan_code(scanner); }
	*/
}

int jb_scan_index(jb_scanner *scanner)
{
	const uint8_t *cursor = scanner->cursor, *marker;

	/*!re2c
		name { ACCEPT(T_STRING); }
		"$" name { ACCEPT(T_VARIABLE); }
		digits | hexadecimal | octal | binary { ACCEPT(T_NUM_STRING); }
		"]" {
			jb_scanner_leave(scanner);
			ACCEPT(']');
		}
		punctuation | [{}"`] { ACCEPT(cursor[-1]); }

		// These end an unclosed index with an empty token.
		space | [\\'#] {
			jb_scanner_leave(scanner);
			return T_ENCAPSED_AND_WHITESPACE;
		}
		* { ACCEPT(T_BAD_CHARACTER); }
	*/
}
