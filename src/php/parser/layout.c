#include "php/parser/layout.h"

#include "php/parser/tokens.h"
#include "php/tree/strings.h"

#define TAB_WIDTH 4

typedef struct {
	uint32_t token;
	uint32_t line_indentation;
	uint32_t least_indentation; /* of that line, and of the first line of its statement */
} open_brace;

typedef struct {
	jb_parser *parser;
	jb_token_layout *layouts;
	zend_stack open; /* of open_brace */
	bool is_mending;
	int64_t surplus; /* closing braces less opening ones, not yet accounted for */
	uint32_t line_indentation;
	uint32_t statement_indentation;
	bool has_indentation; /* anywhere in the source */
} reading;

bool jb_opens_brace(int symbol)
{
	return symbol == JB_T_OPEN_BRACE || symbol == JB_T_OLD_BRACE || symbol == JB_T_DOLLAR_BRACE
		|| symbol == JB_T_BRACE_DOLLAR;
}

int64_t jb_brace_surplus(const jb_parser *parser)
{
	int64_t surplus = 0;

	for (uint32_t i = 0; i < parser->token_count; i++) {
		surplus += (parser->tokens[i].symbol == JB_T_CLOSE_BRACE) - jb_opens_brace(parser->tokens[i].symbol);
	}
	return surplus;
}

/* Whether only blanks stand before the token on its line. If so, sets their width. */
static bool starts_line(const jb_parser *parser, uint32_t index, uint32_t *indentation)
{
	const char *source = ZSTR_VAL(parser->tree->source);
	uint32_t offset = parser->tokens[index].range.start, width = 0;

	for (; offset > 0 && (source[offset - 1] == ' ' || source[offset - 1] == '\t'); offset--) {
		width += source[offset - 1] == '\t' ? TAB_WIDTH : 1;
	}
	if (offset == 0 || !jb_is_line_end(source[offset - 1])) {
		return false;
	}
	*indentation = width;
	return true;
}

/* clang-format off */
static const uint8_t before_names[] = {JB_T_ARROW, JB_T_CONST, JB_T_DOUBLE_COLON, JB_T_FUNCTION, JB_T_NAMESPACE};

static const uint8_t line_starters[] = {
	JB_T_BREAK, JB_T_CASE, JB_T_CONTINUE, JB_T_DO, JB_T_ECHO, JB_T_FOR, JB_T_FOREACH, JB_T_FUNCTION, JB_T_IF,
	JB_T_INHERITANCE, JB_T_RETURN, JB_T_SWITCH, JB_T_THROW, JB_T_TRY, JB_T_USE, JB_T_VISIBILITY, JB_T_WHILE,
};
/* clang-format on */

/* Where a `)` is missing before it, the brace of a block would be taken for one that indexes. */
static void mark_as_block(jb_parser_token *token)
{
	if (token->symbol == JB_T_OLD_BRACE) {
		token->symbol = JB_T_OPEN_BRACE;
	}
}

/* A line that ends before a name, as after `->`, would take the next line's keyword for a name. */
static void read_line_break(reading *self, uint32_t index)
{
	jb_parser_token *first = &self->parser->tokens[index];

	mark_as_block(first - 1);
	if (!memchr(before_names, first[-1].symbol, sizeof(before_names))) {
		return;
	}
	jb_parser_token word = first->symbol == JB_T_NAME ? jb_parser_word(self->parser, first->range) : *first;

	self->layouts[index].may_lack_name = memchr(line_starters, word.symbol, sizeof(line_starters)) != NULL;
}

static open_brace *innermost(const reading *self)
{
	return zend_stack_top(&self->open);
}

static void close_before(reading *self, uint32_t index)
{
	uint32_t opener = innermost(self)->token;

	if (self->layouts[index].missing_braces++ == 0) {
		self->layouts[index].partner = opener;
	}
	self->layouts[opener].lacks_partner = true;
	self->layouts[opener].partner = index;
	self->surplus++;
	zend_stack_del_top(&self->open);
}

/* The code in a namespace's braces is often not indented. */
static bool opens_namespace(const jb_parser *parser, uint32_t brace)
{
	return (brace >= 1 && parser->tokens[brace - 1].symbol == JB_T_NAMESPACE)
		|| (brace >= 2 && parser->tokens[brace - 2].symbol == JB_T_NAMESPACE);
}

/* Whether a token that starts its line is too far left to be within the innermost brace. */
static bool is_outside(const reading *self, int symbol)
{
	const open_brace *opener = innermost(self);

	if (self->surplus >= 0 || !opener || self->line_indentation > opener->least_indentation) {
		return false;
	}
	if (self->layouts[opener->token].is_aligned) {
		return false;
	}
	bool is_nested = zend_stack_count(&self->open) > 1;

	switch (symbol) {
		case JB_T_CLOSE_BRACE:
			return is_nested && self->line_indentation < opener->least_indentation;
		case JB_T_VISIBILITY:
			return is_nested;
		case JB_T_ATTRIBUTE:
		case JB_T_FUNCTION:
		case JB_T_INHERITANCE:
		case JB_T_READONLY:
			/* Where nothing is indented, these may well start the members of a class. */
			return (is_nested || self->has_indentation) && !opens_namespace(self->parser, opener->token);
		case JB_T_CLASS:
		case JB_T_ENUM:
		case JB_T_INTERFACE:
		case JB_T_TRAIT:
		case JB_T_USE:
			return !opens_namespace(self->parser, opener->token);
		default:
			return false;
	}
}

static void read_closing_brace(reading *self, uint32_t index, bool is_first_on_line)
{
	const open_brace *opener = innermost(self);

	if (!opener || (self->surplus > 0 && is_first_on_line && self->line_indentation > opener->line_indentation)) {
		self->layouts[index].is_stray = true;
		self->layouts[index].partner = opener ? opener->token : index;
		self->surplus -= self->is_mending;
		return;
	}
	self->layouts[opener->token].is_aligned = is_first_on_line && self->line_indentation == opener->least_indentation;
	self->layouts[opener->token].partner = index;
	zend_stack_del_top(&self->open);
}

static void read_token(reading *self, uint32_t index)
{
	jb_parser_token *token = &self->parser->tokens[index];
	bool is_first_on_line = index > 0 && starts_line(self->parser, index, &self->line_indentation);

	if (is_first_on_line) {
		self->has_indentation |= self->line_indentation > 0;
		read_line_break(self, index);
		while (is_outside(self, token->symbol)) {
			close_before(self, index);
		}
	}
	int before = index > 0 ? token[-1].symbol : JB_T_SEMICOLON;

	if (before == JB_T_SEMICOLON || before == JB_T_CLOSE_BRACE || jb_opens_brace(before)) {
		self->statement_indentation = self->line_indentation;
	}
	if (jb_opens_brace(token->symbol)) {
		open_brace opener = {index, self->line_indentation, MIN(self->line_indentation, self->statement_indentation)};

		jb_memory_limit_poll();
		zend_stack_push(&self->open, &opener);
	} else if (token->symbol == JB_T_CLOSE_BRACE) {
		read_closing_brace(self, index, is_first_on_line);
	} else if (token->symbol == JB_T_SEMICOLON && innermost(self)) {
		mark_as_block(&self->parser->tokens[innermost(self)->token]);
	}
}

static void read_tokens(reading *self)
{
	self->line_indentation = self->statement_indentation = 0;
	for (uint32_t i = 0; i < self->parser->token_count; i++) {
		self->layouts[i].is_stray = false;
		read_token(self, i);
	}
}

jb_token_layout *jb_read_layout(jb_parser *parser)
{
	reading self = {.parser = parser};

	jb_memory_limit_check(parser->token_count * sizeof(jb_token_layout));
	self.layouts = ecalloc(parser->token_count, sizeof(jb_token_layout));
	zend_stack_init(&self.open, sizeof(open_brace));

	/* The first reading pairs braces plainly. What it leaves unpaired is for the second to account for. */
	read_tokens(&self);
	self.surplus = jb_brace_surplus(parser);
	self.is_mending = true;
	zend_stack_destroy(&self.open);
	zend_stack_init(&self.open, sizeof(open_brace));
	read_tokens(&self);
	while (innermost(&self)) {
		close_before(&self, parser->token_count - 1);
	}
	zend_stack_destroy(&self.open);
	return self.layouts;
}
