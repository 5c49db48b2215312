#include "php/parser/tokens.h"

#include "php/parser/build.h"
#include "php/parser/errors.h"
#include "php/parser/old_tokens.h"
#include "php/scanner/scanner.h"

/* Dense code has a token for every six bytes. Past the cap, a guess could waste much on a file of data. */
#define BYTES_PER_TOKEN 6
#define LEAST_TOKENS 32
#define MAX_GUESSED_TOKENS 16384

/* The most by which the list grows at once. */
#define MAX_GROWTH 16

typedef struct {
	uint16_t symbol;
	uint16_t value;
} meaning;

/* clang-format off */
#define KEYWORD(word) [T_##word] = {JB_T_##word, 0}
#define MAGIC(id) [id] = {JB_T_MAGIC, id}

/* By the scanner's id. */
static const meaning meanings[JB_TOKEN_LIMIT] = {
	[T_STRING] = {JB_T_NAME, 0},
	[T_NAME_QUALIFIED] = {JB_T_QUALIFIED_NAME, 0},
	[T_NAME_FULLY_QUALIFIED] = {JB_T_ABSOLUTE_NAME, 0},
	[T_NAME_RELATIVE] = {JB_T_RELATIVE_NAME, 0},
	[T_VARIABLE] = {JB_T_VARIABLE, 0},
	[T_LNUMBER] = {JB_T_NUMBER, 0},
	[T_DNUMBER] = {JB_T_NUMBER, 0},
	[T_CONSTANT_ENCAPSED_STRING] = {JB_T_STRING, 0},
	[T_ENCAPSED_AND_WHITESPACE] = {JB_T_TEXT, 0},
	[T_INLINE_HTML] = {JB_T_HTML, 0},
	[T_STRING_VARNAME] = {JB_T_BRACED_NAME, 0},
	[T_NUM_STRING] = {JB_T_INDEX, 0},
	[T_START_HEREDOC] = {JB_T_HEREDOC, 0},
	[T_END_HEREDOC] = {JB_T_HEREDOC_END, 0},
	[T_DOLLAR_OPEN_CURLY_BRACES] = {JB_T_DOLLAR_BRACE, 0},
	[T_CURLY_OPEN] = {JB_T_BRACE_DOLLAR, 0},
	[T_OPEN_TAG_WITH_ECHO] = {JB_T_ECHO_TAG, 0},
	[T_CLOSE_TAG] = {JB_T_SEMICOLON, 0},
	[T_BAD_CHARACTER] = {JB_T_BAD_BYTE, 0},
	[T_WHITESPACE] = {JB_T_SKIPPED, 0},
	[T_OPEN_TAG] = {JB_T_SKIPPED, 0},
	[T_COMMENT] = {JB_T_COMMENT, 0},
	[T_DOC_COMMENT] = {JB_T_COMMENT, 0},

	[';'] = {JB_T_SEMICOLON, 0},
	[','] = {JB_T_COMMA, 0},
	[':'] = {JB_T_COLON, 0},
	['?'] = {JB_T_QUESTION, 0},
	['$'] = {JB_T_DOLLAR, 0},
	['"'] = {JB_T_QUOTE, 0},
	['`'] = {JB_T_BACKTICK, 0},
	['('] = {JB_T_OPEN_PAREN, 0},
	[')'] = {JB_T_CLOSE_PAREN, 0},
	['['] = {JB_T_OPEN_BRACKET, 0},
	[']'] = {JB_T_CLOSE_BRACKET, 0},
	['{'] = {JB_T_OPEN_BRACE, 0},
	['}'] = {JB_T_CLOSE_BRACE, 0},
	[T_ATTRIBUTE] = {JB_T_ATTRIBUTE, 0},
	[T_OBJECT_OPERATOR] = {JB_T_ARROW, 0},
	[T_NULLSAFE_OBJECT_OPERATOR] = {JB_T_ARROW, true},
	[T_DOUBLE_ARROW] = {JB_T_DOUBLE_ARROW, 0},
	[T_PAAMAYIM_NEKUDOTAYIM] = {JB_T_DOUBLE_COLON, 0},
	[T_NS_SEPARATOR] = {JB_T_BACKSLASH, 0},
	[T_ELLIPSIS] = {JB_T_ELLIPSIS, 0},

	['='] = {JB_T_ASSIGN, 0},
	[T_PLUS_EQUAL] = {JB_T_ASSIGN_OP, ZEND_ADD},
	[T_MINUS_EQUAL] = {JB_T_ASSIGN_OP, ZEND_SUB},
	[T_MUL_EQUAL] = {JB_T_ASSIGN_OP, ZEND_MUL},
	[T_DIV_EQUAL] = {JB_T_ASSIGN_OP, ZEND_DIV},
	[T_MOD_EQUAL] = {JB_T_ASSIGN_OP, ZEND_MOD},
	[T_POW_EQUAL] = {JB_T_ASSIGN_OP, ZEND_POW},
	[T_CONCAT_EQUAL] = {JB_T_ASSIGN_OP, ZEND_CONCAT},
	[T_AND_EQUAL] = {JB_T_ASSIGN_OP, ZEND_BW_AND},
	[T_OR_EQUAL] = {JB_T_ASSIGN_OP, ZEND_BW_OR},
	[T_XOR_EQUAL] = {JB_T_ASSIGN_OP, ZEND_BW_XOR},
	[T_SL_EQUAL] = {JB_T_ASSIGN_OP, ZEND_SL},
	[T_SR_EQUAL] = {JB_T_ASSIGN_OP, ZEND_SR},
	[T_COALESCE_EQUAL] = {JB_T_ASSIGN_OP, JB_BINARY_COALESCE},
	[T_LOGICAL_OR] = {JB_T_WORD_OR, JB_BINARY_OR},
	[T_LOGICAL_XOR] = {JB_T_WORD_XOR, ZEND_BOOL_XOR},
	[T_LOGICAL_AND] = {JB_T_WORD_AND, JB_BINARY_AND},
	[T_COALESCE] = {JB_T_COALESCE, JB_BINARY_COALESCE},
	[T_BOOLEAN_OR] = {JB_T_OR, JB_BINARY_OR},
	[T_BOOLEAN_AND] = {JB_T_AND, JB_BINARY_AND},
	['|'] = {JB_T_BAR, ZEND_BW_OR},
	['^'] = {JB_T_CARET, ZEND_BW_XOR},
	[T_AMPERSAND_NOT_FOLLOWED_BY_VAR_OR_VARARG] = {JB_T_AMPERSAND, ZEND_BW_AND},
	[T_AMPERSAND_FOLLOWED_BY_VAR_OR_VARARG] = {JB_T_REFERENCE, ZEND_BW_AND},
	[T_IS_EQUAL] = {JB_T_EQUALITY, ZEND_IS_EQUAL},
	[T_IS_NOT_EQUAL] = {JB_T_EQUALITY, ZEND_IS_NOT_EQUAL},
	[T_IS_IDENTICAL] = {JB_T_EQUALITY, ZEND_IS_IDENTICAL},
	[T_IS_NOT_IDENTICAL] = {JB_T_EQUALITY, ZEND_IS_NOT_IDENTICAL},
	[T_SPACESHIP] = {JB_T_EQUALITY, ZEND_SPACESHIP},
	['<'] = {JB_T_ORDER, ZEND_IS_SMALLER},
	['>'] = {JB_T_ORDER, JB_BINARY_GREATER},
	[T_IS_SMALLER_OR_EQUAL] = {JB_T_ORDER, ZEND_IS_SMALLER_OR_EQUAL},
	[T_IS_GREATER_OR_EQUAL] = {JB_T_ORDER, JB_BINARY_GREATER_OR_EQUAL},
	[T_PIPE] = {JB_T_PIPE, JB_BINARY_PIPE},
	['.'] = {JB_T_DOT, ZEND_CONCAT},
	[T_SL] = {JB_T_SHIFT, ZEND_SL},
	[T_SR] = {JB_T_SHIFT, ZEND_SR},
	['+'] = {JB_T_PLUS, ZEND_ADD},
	['-'] = {JB_T_MINUS, ZEND_SUB},
	['*'] = {JB_T_PRODUCT, ZEND_MUL},
	['/'] = {JB_T_PRODUCT, ZEND_DIV},
	['%'] = {JB_T_PRODUCT, ZEND_MOD},
	[T_POW] = {JB_T_POWER, ZEND_POW},
	['!'] = {JB_T_NOT, ZEND_BOOL_NOT},
	['~'] = {JB_T_PREFIX, ZEND_BW_NOT},
	['@'] = {JB_T_PREFIX, JB_UNARY_SILENCE},
	[T_INC] = {JB_T_INCREMENT, 0},
	[T_DEC] = {JB_T_DECREMENT, 0},
	[T_INT_CAST] = {JB_T_CAST, IS_LONG},
	[T_DOUBLE_CAST] = {JB_T_CAST, IS_DOUBLE},
	[T_STRING_CAST] = {JB_T_CAST, IS_STRING},
	[T_ARRAY_CAST] = {JB_T_CAST, IS_ARRAY},
	[T_OBJECT_CAST] = {JB_T_CAST, IS_OBJECT},
	[T_BOOL_CAST] = {JB_T_CAST, _IS_BOOL},
	[T_UNSET_CAST] = {JB_T_CAST, IS_NULL},
	[T_VOID_CAST] = {JB_T_VOID_CAST, IS_VOID},

	[T_PUBLIC] = {JB_T_VISIBILITY, ZEND_ACC_PUBLIC},
	[T_PROTECTED] = {JB_T_VISIBILITY, ZEND_ACC_PROTECTED},
	[T_PRIVATE] = {JB_T_VISIBILITY, ZEND_ACC_PRIVATE},
	[T_PUBLIC_SET] = {JB_T_SET_VISIBILITY, ZEND_ACC_PUBLIC_SET},
	[T_PROTECTED_SET] = {JB_T_SET_VISIBILITY, ZEND_ACC_PROTECTED_SET},
	[T_PRIVATE_SET] = {JB_T_SET_VISIBILITY, ZEND_ACC_PRIVATE_SET},
	[T_ABSTRACT] = {JB_T_INHERITANCE, ZEND_ACC_ABSTRACT},
	[T_FINAL] = {JB_T_INHERITANCE, ZEND_ACC_FINAL},
	[T_STATIC] = {JB_T_STATIC, ZEND_ACC_STATIC},
	[T_READONLY] = {JB_T_READONLY, ZEND_ACC_READONLY},
	[T_INCLUDE] = {JB_T_INCLUDE, ZEND_INCLUDE},
	[T_INCLUDE_ONCE] = {JB_T_INCLUDE, ZEND_INCLUDE_ONCE},
	[T_REQUIRE] = {JB_T_INCLUDE, ZEND_REQUIRE},
	[T_REQUIRE_ONCE] = {JB_T_INCLUDE, ZEND_REQUIRE_ONCE},

	MAGIC(T_DIR), MAGIC(T_FILE), MAGIC(T_LINE), MAGIC(T_NS_C), MAGIC(T_CLASS_C), MAGIC(T_TRAIT_C),
	MAGIC(T_METHOD_C), MAGIC(T_FUNC_C), MAGIC(T_PROPERTY_C),

	KEYWORD(ARRAY), KEYWORD(AS), KEYWORD(BREAK), KEYWORD(CALLABLE), KEYWORD(CASE), KEYWORD(CATCH), KEYWORD(CLASS),
	KEYWORD(CLONE), KEYWORD(CONST), KEYWORD(CONTINUE), KEYWORD(DECLARE), KEYWORD(DEFAULT), KEYWORD(DO),
	KEYWORD(ECHO), KEYWORD(ELSE), KEYWORD(ELSEIF), KEYWORD(EMPTY), KEYWORD(ENDDECLARE), KEYWORD(ENDFOR),
	KEYWORD(ENDFOREACH), KEYWORD(ENDIF), KEYWORD(ENDSWITCH), KEYWORD(ENDWHILE), KEYWORD(ENUM), KEYWORD(EVAL),
	KEYWORD(EXIT), KEYWORD(EXTENDS), KEYWORD(FINALLY), KEYWORD(FN), KEYWORD(FOR), KEYWORD(FOREACH),
	KEYWORD(FUNCTION), KEYWORD(GLOBAL), KEYWORD(GOTO), KEYWORD(HALT_COMPILER), KEYWORD(IF), KEYWORD(IMPLEMENTS),
	KEYWORD(INSTANCEOF), KEYWORD(INSTEADOF), KEYWORD(INTERFACE), KEYWORD(ISSET), KEYWORD(LIST), KEYWORD(MATCH),
	KEYWORD(NAMESPACE), KEYWORD(NEW), KEYWORD(PRINT), KEYWORD(RETURN), KEYWORD(SWITCH), KEYWORD(THROW),
	KEYWORD(TRAIT), KEYWORD(TRY), KEYWORD(UNSET), KEYWORD(USE), KEYWORD(VAR), KEYWORD(WHILE), KEYWORD(YIELD),
	KEYWORD(YIELD_FROM),
};
/* clang-format on */

typedef struct {
	jb_parser *parser;
	const char *source;
	jb_node_id doc_comment;
	jb_node_id placed_comments; /* the last one that knows where its next token starts */
} reading;

/* Copying a large list, and touching new memory, cost as much as scanning. So its size is foretold from its start. */
void jb_parser_grow_tokens(jb_parser *parser)
{
	size_t length = ZSTR_LEN(parser->tree->source), count = parser->token_count;

	if (count == 0) {
		parser->token_capacity = (uint32_t) MIN(length / BYTES_PER_TOKEN + LEAST_TOKENS, MAX_GUESSED_TOKENS);
	} else {
		size_t foretold = count * length / (parser->tokens[count - 1].range.end + 1);

		parser->token_capacity = (uint32_t) MIN(MAX(foretold, count) * 5 / 4, count * MAX_GROWTH);
	}
	jb_memory_limit_check(parser->token_capacity * sizeof(jb_parser_token));
	parser->tokens = safe_erealloc(parser->tokens, parser->token_capacity, sizeof(jb_parser_token), 0);
}

jb_parser_token jb_parser_word(const jb_parser *parser, jb_range word)
{
	meaning found = meanings[jb_word_id(jb_tree_text(parser->tree, word), jb_range_length(word), parser->version)];

	return (jb_parser_token){.range = word, .symbol = found.symbol, .value = found.value};
}

static void add_comment(reading *self, const jb_token *token, jb_range range)
{
	jb_parser *parser = self->parser;
	bool is_doc = token->id == T_DOC_COMMENT;
	bool is_block = token->text[0] == '/' && token->text[1] == '*';

	parser->tree->comment_count = jb_build_leaf(parser, is_doc ? JB_AST_DOC_COMMENT : JB_AST_COMMENT, 0, range);
	if (is_doc) {
		self->doc_comment = parser->tree->comment_count;
	}
	if (is_block && range.end == ZSTR_LEN(parser->tree->source) && parser->version >= JB_PHP_8_0
		&& (token->length < strlen("/**/") || memcmp(token->text + token->length - 2, "*/", 2) != 0)) {
		jb_parser_error(parser, (jb_range){range.start, range.start + 2}, "The comment is never closed");
	}
}

static zend_always_inline void add_token(reading *self, jb_parser_token token)
{
	jb_parser *parser = self->parser;

	while (UNEXPECTED(self->placed_comments < parser->tree->comment_count)) {
		parser->tree->nodes[++self->placed_comments].flags = token.range.start;
	}
	if (token.symbol == JB_T_CLOSE_BRACE) {
		self->doc_comment = 0;
	} else if (token.symbol == JB_T_OPEN_BRACE && parser->version < JB_PHP_8_4) {
		token.symbol = JB_T_OLD_BRACE;
	}
	token.doc_comment = self->doc_comment;
	if (UNEXPECTED(parser->version < JB_PHP_8_1)) {
		jb_parser_add_old_token(parser, token);
	} else {
		jb_parser_add_token(parser, token);
	}
}

/* Since PHP 8.3 the one token `yield from` may hold comments. */
static void add_inner_comments(jb_parser *parser, jb_range token)
{
	const char *source = ZSTR_VAL(parser->tree->source), *cursor = source + token.start, *limit = source + token.end;

	for (; cursor < limit; cursor++) {
		if (*cursor != '/' && *cursor != '#') {
			continue;
		}
		bool is_block = cursor[0] == '/' && cursor[1] == '*';
		const char *close = is_block ? zend_memnstr(cursor + 2, ZEND_STRL("*/"), limit) : NULL;
		const char *end = close ? close + 2 : cursor + strcspn(cursor, "\r\n");
		jb_range range = {(uint32_t) (cursor - source), (uint32_t) (MIN(end, limit) - source)};
		bool is_doc = is_block && cursor[2] == '*' && isspace((uint8_t) cursor[3]);

		parser->tree->comment_count = jb_build_leaf(parser, is_doc ? JB_AST_DOC_COMMENT : JB_AST_COMMENT, 0, range);
		cursor = end - 1;
	}
}

static void add_tokens(void *context, const jb_token *tokens, size_t count)
{
	reading *self = context;

	for (const jb_token *token = tokens; token < tokens + count; token++) {
		meaning found = meanings[token->id];
		uint32_t start = (uint32_t) (token->text - self->source);
		jb_range range = {start, start + (uint32_t) token->length};

		if (found.symbol == JB_T_COMMENT) {
			add_comment(self, token, range);
		} else if (found.symbol != JB_T_SKIPPED) {
			add_token(self, (jb_parser_token){.range = range, .symbol = found.symbol, .value = found.value});
			if (UNEXPECTED(found.symbol == JB_T_YIELD_FROM)) {
				add_inner_comments(self->parser, range);
			}
		}
	}
}

/* The scanner gives what follows `__halt_compiler();` as text. */
static void drop_halted_data(jb_parser *parser)
{
	const uint32_t halt_tokens = 5;
	const jb_parser_token *end = parser->tokens + parser->token_count;

	if (parser->token_count >= halt_tokens && end[-1].symbol == JB_T_HTML
		&& (end - halt_tokens)->symbol == JB_T_HALT_COMPILER) {
		parser->token_count--;
	}
}

void jb_parser_scan(jb_parser *parser, zend_string *source)
{
	reading self = {.parser = parser, .source = ZSTR_VAL(source)};
	jb_range end = {(uint32_t) ZSTR_LEN(source), (uint32_t) ZSTR_LEN(source)};

	jb_tree_drop_errors(parser->tree);
	parser->token_count = parser->tree->comment_count = parser->tree->node_count = 0;
	jb_build_leaf(parser, JB_AST_GAP, 0, (jb_range){0});
	parser->has_faulty_literal = !jb_scan_for_parser(source, parser->version, add_tokens, &self);
	drop_halted_data(parser);
	add_token(&self, (jb_parser_token){.range = end, .symbol = JB_T_END});
}
