/* No code has these patterns in the versions where they are looked for, short of `match(...){0}`, an index. */

#include "php/parser/newer_tokens.h"

#include "php/parser/errors.h"
#include "php/parser/tokens.h"

static bool is_word(const jb_parser *parser, const jb_parser_token *token, const char *word)
{
	return token->symbol == JB_T_NAME && jb_tree_is_word(parser->tree, token->range, word);
}

static bool is_word_in_parentheses(const jb_parser *parser, const jb_parser_token *token, const char *word)
{
	return token[0].symbol == JB_T_OPEN_PAREN && is_word(parser, &token[1], word)
		&& token[2].symbol == JB_T_CLOSE_PAREN;
}

/* Whether the token stands where any word is the name of a member, a function or a class. */
static bool is_named_here(const jb_parser *parser, const jb_parser_token *token)
{
	int before = token > parser->tokens ? token[-1].symbol : JB_T_END;

	return before == JB_T_ARROW || before == JB_T_DOUBLE_COLON || before == JB_T_FUNCTION || before == JB_T_AMPERSAND
		|| before == JB_T_NEW;
}

/* Makes one token of `count`. */
static void become(jb_parser_token *token, uint32_t count, int symbol, uint32_t value)
{
	token->symbol = symbol;
	token->value = value;
	for (uint32_t i = 1; i < count; i++) {
		token->range.end = token[i].range.end;
		token[i].symbol = JB_T_SKIPPED;
	}
}

static bool follows_readonly(const jb_parser *parser, const jb_parser_token *next)
{
	switch (next->symbol) {
		case JB_T_NAME:
		case JB_T_QUALIFIED_NAME:
		case JB_T_ABSOLUTE_NAME:
		case JB_T_ARRAY:
		case JB_T_CLASS:
		case JB_T_INHERITANCE:
		case JB_T_VISIBILITY:
			return true;
		default:
			return next->symbol == JB_T_QUESTION && next - parser->tokens >= 2 && next[-2].symbol == JB_T_VISIBILITY;
	}
}

static bool starts_operand(int symbol)
{
	return symbol == JB_T_VARIABLE || symbol == JB_T_NAME || symbol == JB_T_ABSOLUTE_NAME || symbol == JB_T_NEW;
}

static void read_before_8_1(jb_parser *parser, jb_parser_token *token)
{
	if (is_word(parser, token, "enum") && token[1].symbol == JB_T_NAME) {
		become(token, 1, JB_T_ENUM, 0);
		jb_parser_since(parser, JB_PHP_8_1, token->range, "An enum");
	} else if (is_word(parser, token, "readonly") && follows_readonly(parser, &token[1])) {
		become(token, 1, JB_T_READONLY, ZEND_ACC_READONLY);
		if (token[1].symbol != JB_T_CLASS) {
			jb_parser_since(parser, JB_PHP_8_1, token->range, "\"readonly\"");
		}
	}
}

static void read_before_8_5(jb_parser *parser, jb_parser_token *token)
{
	int before = token > parser->tokens ? token[-1].symbol : JB_T_SEMICOLON;
	bool starts_statement =
		before == JB_T_SEMICOLON || before == JB_T_OPEN_BRACE || before == JB_T_OLD_BRACE || before == JB_T_CLOSE_BRACE;
	bool is_pipe = token->symbol == JB_T_BAR && token[1].symbol == JB_T_ORDER && token[1].value == JB_BINARY_GREATER
		&& token[1].range.start == token->range.end;

	if (is_pipe) {
		become(token, 2, JB_T_PIPE, JB_BINARY_PIPE);
		jb_parser_since(parser, JB_PHP_8_5, token->range, "\"|>\"");
	} else if (starts_statement && is_word_in_parentheses(parser, token, "void") && starts_operand(token[3].symbol)) {
		become(token, 3, JB_T_VOID_CAST, IS_VOID);
		jb_parser_since(parser, JB_PHP_8_5, token->range, "\"(void)\"");
	}
}

/* The grammar reports this one, as it does any modifier. */
static void read_before_8_4(jb_parser *parser, jb_parser_token *token)
{
	if (token->symbol == JB_T_VISIBILITY && is_word_in_parentheses(parser, &token[1], "set")) {
		become(token, 4, JB_T_SET_VISIBILITY, token->value * (ZEND_ACC_PUBLIC_SET / ZEND_ACC_PUBLIC));
	}
}

/* `match (...) {` */
static void find_matches(jb_parser *parser)
{
	zend_stack open;

	zend_stack_init(&open, sizeof(uint32_t));
	for (uint32_t i = 1; i < parser->token_count; i++) {
		if (parser->tokens[i].symbol == JB_T_OPEN_PAREN) {
			jb_memory_limit_poll();
			zend_stack_push(&open, &i);
		} else if (parser->tokens[i].symbol == JB_T_CLOSE_PAREN && !zend_stack_is_empty(&open)) {
			jb_parser_token *word = &parser->tokens[*(uint32_t *) zend_stack_top(&open) - 1];

			zend_stack_del_top(&open);
			if (parser->tokens[i + 1].symbol == JB_T_OLD_BRACE && is_word(parser, word, "match")
				&& !is_named_here(parser, word)) {
				become(word, 1, JB_T_MATCH, 0);
				jb_parser_since(parser, JB_PHP_8_0, word->range, "\"match\"");
			}
		}
	}
	zend_stack_destroy(&open);
}

void jb_find_newer_tokens(jb_parser *parser)
{
	for (jb_parser_token *token = parser->tokens; token->symbol != JB_T_END; token++) {
		if (parser->version < JB_PHP_8_1 && !is_named_here(parser, token)) {
			read_before_8_1(parser, token);
		}
		if (parser->version < JB_PHP_8_4 && !is_named_here(parser, token)) {
			read_before_8_4(parser, token);
		}
		if (parser->version < JB_PHP_8_5) {
			read_before_8_5(parser, token);
		}
	}
	if (parser->version < JB_PHP_8_0) {
		find_matches(parser);
	}
}
