/* The scanner's rules for heredocs and nowdocs. */

#include "php/scanner/state.h"

static bool continues_name(uint8_t byte)
{
	return jb_starts_name(byte) || (byte >= '0' && byte <= '9');
}

/* Whether the line holds the closing label, which counts only if at least one byte follows it. */
static bool closes_heredoc(jb_scanner *scanner, const uint8_t *line, size_t *indentation)
{
	const jb_heredoc *heredoc = zend_stack_top(&scanner->heredocs);
	size_t blanks = strspn((const char *) line, " \t");
	const uint8_t *label = line + blanks;

	if ((size_t) (scanner->limit - label) <= heredoc->label_length
		|| memcmp(label, heredoc->label, heredoc->label_length) != 0 || continues_name(label[heredoc->label_length])) {
		return false;
	}
	scanner->faulty |= memchr(line, ' ', blanks) && memchr(line, '\t', blanks);
	*indentation = blanks;
	return true;
}

/* Keeps the stack of brackets that wait to be closed. False if the token closes the wrong one. */
static bool match_brackets(smart_str *closers, int id)
{
	switch (id) {
		case '(':
			smart_str_appendc(closers, ')');
			return true;
		case '[':
		case T_ATTRIBUTE:
			smart_str_appendc(closers, ']');
			return true;
		case '{':
		case T_CURLY_OPEN:
		case T_DOLLAR_OPEN_CURLY_BRACES:
			smart_str_appendc(closers, '}');
			return true;
		case ')':
		case ']':
		case '}':
			return smart_str_get_len(closers) > 0 && ZSTR_VAL(closers->s)[--ZSTR_LEN(closers->s)] == id;
		default:
			return true;
	}
}

/*
 * PHP fixes the length of a heredoc's closing token when the heredoc opens, by scanning ahead to the closing label.
 * It gives up at the first fault, and then takes the indentation of the last heredoc that closed on the way, or none.
 */
static size_t look_ahead_for_indentation(const jb_scanner *scanner, const jb_heredoc *heredoc)
{
	jb_scanner ahead = *scanner;
	smart_str closers = {0};

	ahead.trusts_closing_labels = true;
	ahead.faulty = false;
	ahead.last_indentation = 0;
	ahead.outer_modes = (smart_str){0};
	zend_stack_init(&ahead.heredocs, sizeof(jb_heredoc));
	zend_stack_push(&ahead.heredocs, heredoc);

	while (!zend_stack_is_empty(&ahead.heredocs) && !ahead.faulty && ahead.cursor < ahead.limit) {
		bool in_index = ahead.mode == JB_MODE_INDEX;
		int id = jb_scanner_next(&ahead);

		if (!in_index && !match_brackets(&closers, id)) {
			break;
		}
	}
	smart_str_free(&closers);
	jb_scanner_free(&ahead);
	return ahead.last_indentation;
}

int jb_scan_heredoc_start(jb_scanner *scanner, const uint8_t *body)
{
	const uint8_t *after_prefix = scanner->cursor + 1;
	jb_heredoc opened = {.label = after_prefix + strspn((const char *) after_prefix, "< \t'\"")};

	while (continues_name(opened.label[opened.label_length])) {
		opened.label_length++;
	}
	zend_stack_push(&scanner->heredocs, &opened);
	scanner->mode = opened.label[-1] == '\'' ? JB_MODE_NOWDOC : JB_MODE_HEREDOC;
	scanner->cursor = body;
	scanner->line++;

	jb_heredoc *heredoc = zend_stack_top(&scanner->heredocs);
	if (closes_heredoc(scanner, body, &heredoc->indentation)) {
		scanner->mode = JB_MODE_HEREDOC_END;
	} else if (scanner->mode == JB_MODE_HEREDOC && !scanner->trusts_closing_labels) {
		heredoc->indentation = look_ahead_for_indentation(scanner, heredoc);
	}
	return T_START_HEREDOC;
}

int jb_scan_heredoc_text(jb_scanner *scanner)
{
	jb_heredoc *heredoc = zend_stack_top(&scanner->heredocs);
	bool interpolates = scanner->mode == JB_MODE_HEREDOC;
	const uint8_t *cursor = scanner->cursor;
	size_t indentation;

	for (;;) {
		cursor += strcspn((const char *) cursor, interpolates ? "\r\n\\${" : "\r\n");
		if (cursor == scanner->limit || jb_starts_interpolation(cursor)) {
			break;
		}
		uint8_t byte = *cursor++;
		if (byte == '\\' && (*cursor == '\\' || *cursor == '$' || *cursor == '{')) {
			cursor++;
		} else if ((byte == '\n' || byte == '\r') && closes_heredoc(scanner, cursor, &indentation)) {
			scanner->mode = JB_MODE_HEREDOC_END;
			if (!interpolates) {
				heredoc->indentation = indentation;
			} else if (scanner->trusts_closing_labels) {
				scanner->last_indentation = heredoc->indentation = indentation;
			}
			break;
		}
	}
	jb_scanner_advance(scanner, cursor);
	return T_ENCAPSED_AND_WHITESPACE;
}

/* After a failed look-ahead the length may be wrong. PHP then counts no lines in it, and may read past the source. */
int jb_scan_heredoc_end(jb_scanner *scanner)
{
	const jb_heredoc *heredoc = zend_stack_top(&scanner->heredocs);
	size_t length = heredoc->indentation + heredoc->label_length;
	size_t available = MIN(length, (size_t) (scanner->limit - scanner->cursor));

	scanner->cursor += available;
	scanner->overrun = length - available;
	scanner->mode = JB_MODE_CODE;
	zend_stack_del_top(&scanner->heredocs);
	return T_END_HEREDOC;
}
