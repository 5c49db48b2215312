#include "php/parser/open_string.h"

#include "php/parser/errors.h"
#include "php/parser/layout.h"
#include "php/parser/tokens.h"
#include "php/tree/strings.h"

/* 0 for tokens that end outside any string with their braces balanced, and more the further they are from that. */
static int imbalance(const jb_parser *parser)
{
	int64_t braces = 0, heredocs = 0, quotes = 0;

	for (uint32_t i = 0; i < parser->token_count; i++) {
		int symbol = parser->tokens[i].symbol;

		braces += jb_opens_brace(symbol) - (symbol == JB_T_CLOSE_BRACE);
		heredocs += (symbol == JB_T_HEREDOC) - (symbol == JB_T_HEREDOC_END);
		quotes += symbol == JB_T_QUOTE;
	}
	bool ends_in_text = parser->token_count > 1 && parser->tokens[parser->token_count - 2].symbol == JB_T_TEXT;

	return 2 * (ends_in_text || heredocs != 0 || quotes % 2 != 0) + (braces != 0);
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

/* The first line of a string of several lines in the faulty statement, or that of a heredoc which is open there. */
static jb_range find_suspect(const jb_parser *parser, uint32_t fault)
{
	jb_range suspect = {0};
	bool is_in_quotes = false, is_in_heredoc = false;

	for (const jb_parser_token *token = parser->tokens; token <= parser->tokens + fault; token++) {
		uint32_t line_end = line_end_within(parser, token, is_in_quotes || is_in_heredoc);

		if (token->symbol == JB_T_HEREDOC) {
			suspect = token->range;
		} else if (line_end && suspect.end == 0) {
			suspect = (jb_range){token->range.start, line_end + 1};
		} else if (token->symbol == JB_T_HEREDOC_END
			|| (token->symbol == JB_T_SEMICOLON && token < parser->tokens + fault)) {
			suspect = (jb_range){0};
		}
		is_in_quotes ^= token->symbol == JB_T_QUOTE;
		is_in_heredoc = token->symbol == JB_T_HEREDOC || (is_in_heredoc && token->symbol != JB_T_HEREDOC_END);
	}
	return suspect;
}

/* Makes the line a plain string that ends in place of its line end, or for a heredoc an empty one. Returns its end. */
static uint32_t mend(char *source, jb_range line)
{
	uint32_t quote = line.start + ((source[line.start] | 0x20) == 'b');
	uint32_t last = source[quote] == '<' ? quote + 1 : line.end - 1;

	memset(source + quote, ' ', line.end - quote);
	source[quote] = source[last] = '\'';
	return last + 1;
}

void jb_scan_around_open_string(jb_parser *parser, uint32_t fault)
{
	zend_string *source = parser->tree->source;
	jb_range suspect = find_suspect(parser, fault);
	int before = imbalance(parser);

	if (suspect.end > 0 && before > 0) {
		jb_memory_limit_check(ZSTR_LEN(source));

		zend_string *mended = zend_string_init(ZSTR_VAL(source), ZSTR_LEN(source), false);
		uint32_t end = mend(ZSTR_VAL(mended), suspect);

		jb_parser_scan(parser, mended);
		zend_string_release(mended);
		if (imbalance(parser) < before) {
			parser->open_string_end = end;
			jb_parser_error(parser, (jb_range){suspect.start, suspect.end - 1}, "The string is never closed");
			return;
		}
	}
	jb_parser_scan(parser, source);
}
