#include "php/parser/old_tokens.h"

#include "php/parser/errors.h"
#include "php/parser/tokens.h"
#include "php/tree/values.h"

static int last_symbol(const jb_parser *parser)
{
	return parser->token_count > 0 ? parser->tokens[parser->token_count - 1].symbol : JB_T_END;
}

/* The part of a name from `start` to the next backslash. */
static jb_range part_at(const jb_parser *parser, uint32_t start, uint32_t end)
{
	const char *text = ZSTR_VAL(parser->tree->source) + start;
	const char *backslash = memchr(text, '\\', end - start);

	return (jb_range){start, backslash ? start + (uint32_t) (backslash - text) : end};
}

static void refuse_keywords(jb_parser *parser, jb_range name)
{
	for (jb_range part = part_at(parser, name.start, name.end); part.end < name.end;) {
		part = part_at(parser, part.end + 1, name.end);
		if (jb_parser_word(parser, part).symbol != JB_T_NAME) {
			jb_parser_since(parser, JB_PHP_8_0, part, "A keyword within a name");
		}
	}
}

/* Takes the last token off the list, to be the start of this one. */
static void join_to_last(jb_parser *parser, jb_parser_token *token, int symbol)
{
	token->range.start = parser->tokens[--parser->token_count].range.start;
	token->symbol = symbol;
	token->value = JB_VALUE_SPACED_NAME;
}

static void join_name(jb_parser *parser, jb_parser_token *token)
{
	if (last_symbol(parser) == JB_T_BACKSLASH && (token->symbol == JB_T_NAME || token->symbol == JB_T_QUALIFIED_NAME)) {
		join_to_last(parser, token, JB_T_ABSOLUTE_NAME);
	}
	if (token->symbol != JB_T_ABSOLUTE_NAME) {
		return;
	}
	switch (last_symbol(parser)) {
		case JB_T_NAME:
		case JB_T_QUALIFIED_NAME:
			join_to_last(parser, token, JB_T_QUALIFIED_NAME);
			break;
		case JB_T_NAMESPACE:
		case JB_T_RELATIVE_NAME:
			join_to_last(parser, token, JB_T_RELATIVE_NAME);
			break;
		case JB_T_ABSOLUTE_NAME:
			join_to_last(parser, token, JB_T_ABSOLUTE_NAME);
			break;
		default:
			break;
	}
}

static void add_in_7_4(jb_parser *parser, jb_parser_token token)
{
	if (token.symbol == JB_T_BAD_BYTE) {
		return;
	}
	if (token.symbol == JB_T_DOT) {
		token.symbol = JB_T_OLD_DOT;
	} else if (token.symbol == JB_T_THROW) {
		token.symbol = JB_T_OLD_THROW;
	}
	join_name(parser, &token);
	jb_parser_add_token(parser, token);
}

/* In `new\Thing`, the keyword is a token of its own. */
static void split_off_keyword(jb_parser *parser, jb_parser_token *name)
{
	jb_parser_token first = jb_parser_word(parser, part_at(parser, name->range.start, name->range.end));

	if (first.symbol != JB_T_NAME) {
		first.doc_comment = name->doc_comment;
		add_in_7_4(parser, first);
		name->range.start = first.range.end;
		name->symbol = JB_T_ABSOLUTE_NAME;
	}
}

void jb_parser_add_old_token(jb_parser *parser, jb_parser_token token)
{
	if (last_symbol(parser) == JB_T_AMPERSAND && (token.symbol == JB_T_VARIABLE || token.symbol == JB_T_ELLIPSIS)) {
		parser->tokens[parser->token_count - 1].symbol = JB_T_REFERENCE;
	}
	if (parser->version >= JB_PHP_8_0) {
		jb_parser_add_token(parser, token);
		return;
	}
	if (token.symbol == JB_T_QUALIFIED_NAME) {
		split_off_keyword(parser, &token);
	}
	if (token.symbol == JB_T_QUALIFIED_NAME || token.symbol == JB_T_ABSOLUTE_NAME
		|| token.symbol == JB_T_RELATIVE_NAME) {
		refuse_keywords(parser, token.range);
	}
	add_in_7_4(parser, token);
}
