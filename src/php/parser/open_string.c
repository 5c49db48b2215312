#include "php/parser/open_string.h"

#include "php/parser/errors.h"
#include "php/parser/layout.h"
#include "php/parser/tokens.h"
#include "php/tree/strings.h"

/* From better to worse. */
typedef enum {
	BALANCED,
	HAS_LONE_BRACE,
	ENDS_IN_STRING,
	ENDS_IN_STRING_AND_BRACES,
} balance;

static balance balance_of(const jb_parser *parser)
{
	int64_t braces = jb_brace_surplus(parser), heredocs = 0, quotes = 0;

	for (uint32_t i = 0; i < parser->token_count; i++) {
		int symbol = parser->tokens[i].symbol;

		heredocs += (symbol == JB_T_HEREDOC) - (symbol == JB_T_HEREDOC_END);
		quotes += symbol == JB_T_QUOTE;
	}
	bool ends_in_text = parser->token_count > 1 && parser->tokens[parser->token_count - 2].symbol == JB_T_TEXT;

	if (ends_in_text || heredocs != 0 || quotes % 2 != 0) {
		return braces == 0 ? ENDS_IN_STRING : ENDS_IN_STRING_AND_BRACES;
	}
	return braces == 0 ? BALANCED : HAS_LONE_BRACE;
}

/* The line end within a string that starts at this token, or 0 if there is none or it is no string's start. */
static uint32_t line_end_within(const jb_parser *parser, const jb_parser_token *token, bool is_in_string)
{
	const char *source = ZSTR_VAL(parser->tree->source);
	const jb_parser_token *last = token;

	if (token->symbol == JB_T_QUOTE && !is_in_string) {
		do {
			last++;
		} while (last->symbol != JB_T_QUOTE && last->symbol != JB_T_END);
	} else if (token->symbol != JB_T_STRING && (token->symbol != JB_T_TEXT || is_in_string)) {
		return 0;
	}
	for (uint32_t offset = token->range.start; offset < last->range.end; offset++) {
		if (jb_is_line_end(source[offset])) {
			return offset;
		}
	}
	return 0;
}

/* Whether the label of a heredoc starts a later line, even if a fault within the heredoc hid it from the scanner. */
static bool has_closing_label(const jb_parser *parser, jb_range opening)
{
	const char *source = ZSTR_VAL(parser->tree->source), *limit = source + ZSTR_LEN(parser->tree->source);
	jb_range label = jb_heredoc_label(parser->tree, opening.start);

	for (const char *line = source + opening.end; line < limit; line += strcspn(line, "\r\n") + 1) {
		line += strspn(line, " \t");
		if (strncmp(line, source + label.start, jb_range_length(label)) == 0) {
			return true;
		}
	}
	return false;
}

/*
 * The first line of the last heredoc, or string of several lines, in the faulty statement. A string that shares the
 * fault's line counts too, since one before it may have taken its opening quote.
 */
static jb_range find_suspect(const jb_parser *parser, const jb_parser_token *fault)
{
	uint32_t limit = jb_next_line(parser->tree, fault->range.start, (uint32_t) ZSTR_LEN(parser->tree->source));
	jb_range suspect = {0};
	bool is_in_quotes = false, is_in_heredoc = false;

	for (const jb_parser_token *token = parser->tokens; token->symbol != JB_T_END; token++) {
		if (token > fault && (suspect.end > 0 || token->range.start >= limit)) {
			break;
		}
		uint32_t line_end = line_end_within(parser, token, is_in_quotes || is_in_heredoc);

		if (token->symbol == JB_T_HEREDOC) {
			suspect = token->range;
		} else if (line_end) {
			suspect = (jb_range){token->range.start, line_end + 1};
		} else if (token->symbol == JB_T_HEREDOC_END || (token->symbol == JB_T_SEMICOLON && token < fault)) {
			suspect = (jb_range){0};
		}
		is_in_quotes ^= token->symbol == JB_T_QUOTE;
		is_in_heredoc = token->symbol == JB_T_HEREDOC || (is_in_heredoc && token->symbol != JB_T_HEREDOC_END);
	}
	uint32_t quote = jb_opening_quote(parser->tree, suspect.start);
	bool is_heredoc = suspect.end > 0 && ZSTR_VAL(parser->tree->source)[quote] == '<';

	return is_heredoc && has_closing_label(parser, suspect) ? (jb_range){0} : suspect;
}

/* Gives back the line end that stood in for the closing quote. */
static void end_string(jb_parser *parser, jb_range string)
{
	uint32_t count =
		jb_count_up_to(&parser->tokens->range.start, sizeof(jb_parser_token), parser->token_count, string.end - 1);
	jb_range *range = &parser->tokens[count - 1].range;

	range->end -= jb_is_line_end(ZSTR_VAL(parser->tree->source)[range->end - 1]);
	parser->open_string_end = range->end;
}

/* Makes the line a plain string that ends in place of its line end, or for a heredoc an empty one. Returns its end. */
static uint32_t mend(const jb_tree *tree, char *source, jb_range line)
{
	uint32_t quote = jb_opening_quote(tree, line.start);
	uint32_t last = source[quote] == '<' ? quote + 1 : line.end - 1;

	memset(source + quote, ' ', line.end - quote);
	source[quote] = source[last] = '\'';
	return last + 1;
}

void jb_scan_around_open_string(jb_parser *parser, uint32_t fault)
{
	zend_string *source = parser->tree->source;
	jb_range suspect = find_suspect(parser, &parser->tokens[fault]);
	balance before = balance_of(parser);

	if (suspect.end > 0 && before != BALANCED) {
		jb_memory_limit_check(ZSTR_LEN(source));

		zend_string *mended = zend_string_init(ZSTR_VAL(source), ZSTR_LEN(source), false);
		uint32_t end = mend(parser->tree, ZSTR_VAL(mended), suspect);

		jb_parser_scan(parser, mended);
		zend_string_release(mended);
		if (balance_of(parser) < before) {
			end_string(parser, (jb_range){suspect.start, end});
			jb_parser_error(parser, (jb_range){suspect.start, suspect.end - 1}, "The string is never closed");
			return;
		}
	}
	jb_parser_scan(parser, source);
}
