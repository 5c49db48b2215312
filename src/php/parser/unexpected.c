#include "php/parser/unexpected.h"

#include "php/parser/errors.h"
#include "php/parser/tokens.h"

#include "ext/standard/html.h"
#include "zend_smart_str.h"

#define MAX_QUOTED_BYTES 80

/* A token that fits stands for a whole group, unless a wider group fits as well. */
typedef struct {
	const char *words;
	int symbol;
	int wider[3];
} expectation;

/* clang-format off */
#define AN_OPERAND JB_T_NUMBER
#define AN_OPERATOR JB_T_POWER

static const expectation expectations[] = {
	{"a statement", JB_T_HTML, {0}},
	{"an expression", AN_OPERAND, {JB_T_HTML}},
	{"a member", JB_T_VAR, {JB_T_ECHO}},
	{"a type", JB_T_QUESTION, {AN_OPERATOR}},
	{"a name", JB_T_NAME, {AN_OPERAND, JB_T_QUESTION}},
	{"a variable", JB_T_VARIABLE, {AN_OPERAND, JB_T_TEXT}},
	{"a number", JB_T_INDEX, {0}},
	{"\"function\"", JB_T_FUNCTION, {AN_OPERAND, JB_T_VAR}},
	{"\"const\"", JB_T_CONST, {AN_OPERAND, JB_T_VAR}},
	{"\"class\"", JB_T_CLASS, {AN_OPERAND, JB_T_ECHO}},
	{"\"case\"", JB_T_CASE, {AN_OPERAND, JB_T_VAR}},
	{"\"as\"", JB_T_AS, {JB_T_ECHO}},
	{"\"insteadof\"", JB_T_INSTEADOF, {JB_T_ECHO}},
	{"\"while\"", JB_T_WHILE, {JB_T_ECHO}},
	{"\"endif\"", JB_T_ENDIF, {JB_T_INSTEADOF}},
	{"\"endwhile\"", JB_T_ENDWHILE, {JB_T_INSTEADOF}},
	{"\"endfor\"", JB_T_ENDFOR, {JB_T_INSTEADOF}},
	{"\"endforeach\"", JB_T_ENDFOREACH, {JB_T_INSTEADOF}},
	{"\"endswitch\"", JB_T_ENDSWITCH, {JB_T_INSTEADOF}},
	{"\"enddeclare\"", JB_T_ENDDECLARE, {JB_T_INSTEADOF}},
	{"\"(\"", JB_T_OPEN_PAREN, {AN_OPERAND, AN_OPERATOR, JB_T_QUESTION}},
	{"\"{\"", JB_T_OPEN_BRACE, {JB_T_ASSIGN, AN_OPERATOR, JB_T_DOLLAR}},
	{"\"=\"", JB_T_ASSIGN, {AN_OPERATOR}},
	{"\"&\"", JB_T_AMPERSAND, {AN_OPERATOR, JB_T_NAME, JB_T_BAR}},
	{"\"|\"", JB_T_BAR, {AN_OPERATOR, JB_T_AMPERSAND}},
	{"\"[\"", JB_T_OPEN_BRACKET, {AN_OPERAND, AN_OPERATOR, JB_T_TEXT}},
	{"\"->\"", JB_T_ARROW, {AN_OPERATOR, JB_T_TEXT}},
	{"\"::\"", JB_T_DOUBLE_COLON, {AN_OPERATOR}},
	{"\"=>\"", JB_T_DOUBLE_ARROW, {0}},
	{"\",\"", JB_T_COMMA, {AN_OPERAND}},
	{"\";\"", JB_T_SEMICOLON, {JB_T_HTML}},
	{"\":\"", JB_T_COLON, {JB_T_SEMICOLON, JB_T_CLOSE_PAREN}},
	{"\")\"", JB_T_CLOSE_PAREN, {0}},
	{"\"]\"", JB_T_CLOSE_BRACKET, {0}},
	{"\"}\"", JB_T_CLOSE_BRACE, {0}},
	{"the closing quote", JB_T_QUOTE, {AN_OPERAND, JB_T_NAME}},
	{"the closing backtick", JB_T_BACKTICK, {AN_OPERAND}},
	{"the heredoc's closing label", JB_T_HEREDOC_END, {0}},
	{"an operator", AN_OPERATOR, {0}},
};
/* clang-format on */

static bool applies(const expectation *expected, const jb_trial *trial)
{
	if (!jb_trial_fits(trial, expected->symbol)) {
		return false;
	}
	for (size_t i = 0; i < JB_COUNT(expected->wider) && expected->wider[i]; i++) {
		if (jb_trial_fits(trial, expected->wider[i])) {
			return false;
		}
	}
	return true;
}

static void append_expected(smart_str *message, const jb_trial *trial)
{
	const char *found[JB_COUNT(expectations)];
	size_t count = 0;

	for (size_t i = 0; i < JB_COUNT(expectations); i++) {
		if (applies(&expectations[i], trial)) {
			found[count++] = expectations[i].words;
		}
	}
	for (size_t i = 0; i < count; i++) {
		const char *joint = i + 1 < count ? ", " : " or ";

		smart_str_appends(message, i == 0 ? "; expected " : joint);
		smart_str_appends(message, found[i]);
	}
}

/* For a token whose text would not make a good part of one line. */
static const char *description(const jb_parser_token *token, const char *text)
{
	switch (token->symbol) {
		case JB_T_END:
			return "end of file";
		case JB_T_STRING:
		case JB_T_QUOTE:
			return "string";
		case JB_T_TEXT:
			if (jb_range_length(token->range) == 0) {
				return "character in a string's index";
			}
			return text[0] == '\'' ? "string that is never closed" : "text in a string";
		case JB_T_HTML:
			return "text outside PHP's tags";
		case JB_T_HEREDOC:
			return "heredoc";
		case JB_T_HEREDOC_END:
			return "end of a heredoc";
		case JB_T_SEMICOLON:
			return text[0] == '?' ? "\"?>\"" : NULL;
		case JB_T_YIELD_FROM:
			return "\"yield from\"";
		case JB_T_CAST:
		case JB_T_VOID_CAST:
			return "cast";
		default:
			return NULL;
	}
}

/* Only such text goes into a message, which stays one line of UTF-8 whatever the source is. */
static bool can_quote(const char *text, size_t length)
{
	zend_result status = length <= MAX_QUOTED_BYTES && !memchr(text, '\n', length) ? SUCCESS : FAILURE;

	for (size_t cursor = 0; cursor < length && status == SUCCESS;) {
		php_next_utf8_char((const unsigned char *) text, length, &cursor, &status);
	}
	return status == SUCCESS;
}

static void append_unexpected(smart_str *message, const jb_parser *parser, const jb_parser_token *token)
{
	const char *text = jb_tree_text(parser->tree, token->range), *words = description(token, text);
	size_t length = jb_range_length(token->range);

	smart_str_appends(message, "Unexpected ");
	if (words) {
		smart_str_appends(message, words);
	} else if (token->symbol == JB_T_BAD_BYTE) {
		smart_str_append_printf(message, "byte 0x%02X", (uint8_t) text[0]);
	} else if (!can_quote(text, length)) {
		smart_str_appends(message, "word");
	} else {
		smart_str_append_printf(message, "\"%.*s\"", (int) length, text);
	}
}

static void report(jb_parser *parser, jb_range range, smart_str *message)
{
	smart_str_0(message);
	jb_parser_error(parser, range, "%s", ZSTR_VAL(message->s));
	smart_str_free(message);
}

void jb_report_unexpected(jb_parser *parser, const jb_parser_token *token, const jb_trial *trial)
{
	smart_str message = {0};

	append_unexpected(&message, parser, token);
	append_expected(&message, trial);
	report(parser, token->range, &message);
}

void jb_report_unclosed(jb_parser *parser, const jb_parser_token *token, const jb_parser_token *opener)
{
	uint32_t line = jb_tree_line(parser->tree, opener->range.start);
	smart_str message = {0};

	if (token->symbol == JB_T_CLOSE_BRACE) {
		smart_str_appends(&message, "This \"}\" lines up with an outer block");
	} else {
		append_unexpected(&message, parser, token);
	}
	smart_str_append_printf(&message, "; expected a \"}\" for the \"{\" on line %" PRIu32, line);
	report(parser, token->range, &message);
}
