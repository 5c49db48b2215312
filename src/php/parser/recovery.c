#include "php/parser/recovery.h"

#include "php/parser/errors.h"
#include "php/parser/layout.h"
#include "php/parser/tokens.h"
#include "php/parser/unexpected.h"

/* A repair is judged on so many tokens. No other error is reported among them, but in a new statement. */
#define TOKENS_TRIED 4

/* The most tokens that are tried to tell whether a keyword is meant as a name. */
#define LONG_STATEMENT 100

#define MAX_FILLER 3
#define MAX_SUPPLIED 24

/* Keeps the time linear. Code with mistakes takes a few steps a token, and only junk takes hundreds. */
#define STEPS_PER_TOKEN 400
#define SPARE_STEPS 1000000

/* Enough to finish any one of the parser's states. */
#define FILLERS_PER_STATE 8

typedef struct {
	uint8_t symbols[MAX_SUPPLIED];
	uint32_t count;
} supply;

struct jb_recovery {
	jb_token_layout *layouts;
	supply waiting;
	uint32_t supplied; /* of those that wait */
	uint32_t last_end; /* of the last real token */
	int last_symbol; /* the same token's, unless an error has come since */
	uint32_t quiet_until; /* the first token at which an error is reported */
	uint32_t fillers_left; /* before the next real token */
	uint32_t last_error; /* one past its token, or 0 */
	size_t steps;
	bool has_given_up;
};

/* In this order, the first that fits always brings an unfinished part nearer to its end. */
/* clang-format off */
static const uint8_t fillers[][MAX_FILLER] = {
	{JB_T_CLOSE_PAREN}, {JB_T_CLOSE_BRACKET}, {JB_T_HEREDOC_END},
	{JB_T_ENDIF, JB_T_SEMICOLON}, {JB_T_ENDWHILE, JB_T_SEMICOLON}, {JB_T_ENDFOR, JB_T_SEMICOLON},
	{JB_T_ENDFOREACH, JB_T_SEMICOLON}, {JB_T_ENDSWITCH, JB_T_SEMICOLON}, {JB_T_ENDDECLARE, JB_T_SEMICOLON},
	{JB_T_SEMICOLON}, {JB_T_OPEN_BRACE, JB_T_CLOSE_BRACE}, {JB_T_DOUBLE_ARROW}, {JB_T_COLON}, {JB_T_AS, JB_T_VARIABLE},
	{JB_T_ASSIGN}, {JB_T_NAME}, {JB_T_AS}, {JB_T_QUOTE}, {JB_T_BACKTICK}, {JB_T_VARIABLE}, {JB_T_INDEX}, {JB_T_WHILE},
	{JB_T_COMMA}, {JB_T_OPEN_PAREN}, {JB_T_FUNCTION}, {JB_T_CLASS}, {JB_T_DOUBLE_COLON}, {JB_T_AMPERSAND}, {JB_T_BAR},
	{JB_T_OPEN_BRACE, JB_T_NAME, JB_T_CLOSE_BRACE},
};
/* clang-format on */

void jb_recovery_start(jb_parser *parser)
{
	parser->recovery = ecalloc(1, sizeof(struct jb_recovery));
	parser->recovery->layouts = jb_read_layout(parser);
}

void jb_recovery_end(jb_parser *parser)
{
	efree(parser->recovery->layouts);
	efree(parser->recovery);
}

/* Takes the filler and adds it to the supply, if it fits both. Otherwise changes neither. */
static bool add_filler(jb_trial *trial, supply *added, const uint8_t filler[MAX_FILLER])
{
	jb_trial tried = *trial;
	uint32_t count = 0;

	for (; count < MAX_FILLER && filler[count]; count++) {
		if (added->count + count == MAX_SUPPLIED || !jb_trial_take(&tried, filler[count])) {
			return false;
		}
	}
	memcpy(added->symbols + added->count, filler, count);
	added->count += count;
	*trial = tried;
	return true;
}

static bool add_first_filler(jb_trial *trial, supply *added)
{
	for (size_t i = 0; i < JB_COUNT(fillers); i++) {
		if (add_filler(trial, added, fillers[i])) {
			return true;
		}
	}
	return false;
}

/* The first token from `index` on that does not fit, but at most `limit`. */
static uint32_t reach_within(const jb_parser *parser, jb_trial trial, uint32_t index, uint32_t limit)
{
	for (; index < limit; index++) {
		const jb_token_layout *layout = &parser->recovery->layouts[index];
		int symbol = layout->missing_braces > 0 ? JB_T_CLOSE_BRACE : parser->tokens[index].symbol;

		if (layout->is_stray || symbol == JB_T_SKIPPED) {
			continue;
		}
		if (!jb_trial_take(&trial, symbol)) {
			return index;
		}
		if (symbol == JB_T_END || layout->missing_braces > 0) {
			break;
		}
	}
	return limit;
}

static uint32_t reach(const jb_parser *parser, jb_trial trial, uint32_t index)
{
	return reach_within(parser, trial, index, parser->position + TOKENS_TRIED);
}

/* Whether the tokens fit as they are, up to the next `;` or `{`. */
static bool statement_fits(const jb_parser *parser, const jb_trial *trial)
{
	uint32_t last = parser->position;

	while (last < parser->position + LONG_STATEMENT && parser->tokens[last].symbol != JB_T_END
		&& parser->tokens[last].symbol != JB_T_SEMICOLON && !jb_opens_brace(parser->tokens[last].symbol)) {
		last++;
	}
	return reach_within(parser, *trial, parser->position, last + 1) > last;
}

typedef struct {
	supply added;
	uint32_t reach;
} repair;

static void consider(const jb_parser *parser, repair *best, const jb_trial *trial, const supply *added)
{
	uint32_t reached = reach(parser, *trial, parser->position);

	if (reached > best->reach) {
		*best = (repair){.added = *added, .reach = reached};
	}
}

static void consider_one(const jb_parser *parser, repair *best, jb_trial trial, const uint8_t filler[MAX_FILLER])
{
	supply added = {0};

	if (add_filler(&trial, &added, filler)) {
		consider(parser, best, &trial, &added);
	}
}

/*
 * The tokens to supply before the one that does not fit. None means that it is to be dropped. Of equally good
 * repairs, the first that is tried wins.
 */
static supply choose_repair(const jb_parser *parser, const jb_trial *before)
{
	repair best = {.reach = parser->position};
	jb_trial trial = *before;
	supply added = {0};

	consider_one(parser, &best, *before, (const uint8_t[MAX_FILLER]){JB_T_NAME});

	/* Among statements, all that could be finished has been. */
	while (!(added.count > 0 && jb_trial_fits(&trial, JB_T_HTML) && jb_trial_fits(&trial, JB_T_INTERFACE))
		&& add_first_filler(&trial, &added)) {
		consider(parser, &best, &trial, &added);
	}
	consider_one(parser, &best, *before, (const uint8_t[MAX_FILLER]){JB_T_COMMA});
	for (size_t i = 0; i < JB_COUNT(fillers); i++) {
		consider_one(parser, &best, *before, fillers[i]);
	}
	return reach(parser, *before, parser->position + 1) > best.reach ? (supply){0} : best.added;
}

/* Notes an error at the current token. Returns whether it is far enough from the last to be reported. */
static bool is_new_error(jb_parser *parser)
{
	struct jb_recovery *self = parser->recovery;
	bool is_new = parser->position >= self->quiet_until;

	self->quiet_until = parser->position + TOKENS_TRIED;
	self->last_symbol = JB_T_END;
	self->last_error = parser->position + 1;
	return is_new && !self->has_given_up && parser->tree->error_count <= JB_MAX_SYNTAX_ERRORS;
}

static void note_unexpected(jb_parser *parser, const jb_trial *trial)
{
	if (is_new_error(parser)) {
		jb_report_unexpected(parser, &parser->tokens[parser->position], trial);
	}
}

/* A dropped opening brace takes its partner with it. */
static void drop_token(jb_parser *parser)
{
	jb_token_layout *layouts = parser->recovery->layouts;
	uint32_t index = parser->position++, partner = layouts[index].partner;

	if (!jb_opens_brace(parser->tokens[index].symbol)) {
		return;
	}
	if (layouts[index].lacks_partner) {
		layouts[partner].missing_braces--;
	} else {
		parser->tokens[partner].symbol = JB_T_SKIPPED;
	}
}

static void check_limits(jb_parser *parser, size_t depth)
{
	struct jb_recovery *self = parser->recovery;
	jb_range here = parser->tokens[parser->position].range;

	if (depth > JB_MAX_PARSER_DEPTH) {
		jb_parser_error(parser, here, "The code is nested too deeply: over %d parts are open", JB_MAX_PARSER_DEPTH);
	} else if (self->steps > SPARE_STEPS + (size_t) parser->position * STEPS_PER_TOKEN) {
		jb_parser_error(parser, here, "The code is too broken to read further");
	} else {
		return;
	}
	self->has_given_up = true;
	parser->position = parser->token_count - 1;
}

static void supply_one(struct jb_recovery *self, int symbol)
{
	self->waiting = (supply){.symbols = {(uint8_t) symbol}, .count = 1};
}

/* Supplies the next token that is needed before a closing brace or the end. */
static void finish_more(jb_parser *parser, jb_trial trial)
{
	struct jb_recovery *self = parser->recovery;
	bool is_at_end = parser->tokens[parser->position].symbol == JB_T_END;

	if (is_at_end && jb_trial_fits(&trial, JB_T_CLOSE_BRACE)) {
		supply_one(self, JB_T_CLOSE_BRACE);
	} else if (self->fillers_left-- == 0 || !add_first_filler(&trial, &self->waiting)) {
		/* This ends the parse, which keeps the statements that are complete. */
		supply_one(self, JB_T_BAD_BYTE);
	}
}

static void close_brace(jb_parser *parser, const jb_trial *trial)
{
	jb_token_layout *layout = &parser->recovery->layouts[parser->position];
	const jb_parser_token *token = &parser->tokens[parser->position];

	if (!jb_trial_fits(trial, JB_T_CLOSE_BRACE)) {
		note_unexpected(parser, trial);
		finish_more(parser, *trial);
		return;
	}
	if (is_new_error(parser)) {
		jb_report_unclosed(parser, token, &parser->tokens[layout->partner]);
	}
	layout->missing_braces--;
	supply_one(parser->recovery, JB_T_CLOSE_BRACE);
}

/* Before a keyword that would be taken for the name, as `return` is after `->`. */
static void supply_name(jb_parser *parser, const jb_trial *trial)
{
	jb_parser_token *token = &parser->tokens[parser->position];
	jb_parser_token keyword = jb_parser_word(parser, token->range);

	note_unexpected(parser, trial);
	token->symbol = keyword.symbol;
	token->value = keyword.value;
	parser->recovery->layouts[parser->position].may_lack_name = false;
	supply_one(parser->recovery, JB_T_NAME);
}

/* Returns whether the current token fits. If not, it drops that or supplies others. */
static bool examine(jb_parser *parser, const jb_trial *trial)
{
	struct jb_recovery *self = parser->recovery;
	const jb_parser_token *token = &parser->tokens[parser->position];
	const jb_token_layout *layout = &self->layouts[parser->position];

	if (layout->missing_braces > 0 && !self->has_given_up) {
		close_brace(parser, trial);
		return false;
	}
	if (token->symbol == JB_T_SKIPPED || layout->is_stray) {
		/* An earlier error within the same braces is what cost a stray one its partner. */
		if (layout->is_stray && self->last_error <= layout->partner && is_new_error(parser)) {
			jb_parser_error(parser, token->range, "Unexpected \"}\"; expected a \"{\" before it");
		}
		parser->position++;
		return false;
	}
	if (layout->may_lack_name && jb_trial_fits(trial, JB_T_NAME) && !statement_fits(parser, trial)) {
		supply_name(parser, trial);
		return false;
	}
	if (jb_trial_fits(trial, token->symbol)) {
		return true;
	}
	note_unexpected(parser, trial);
	if (token->symbol == JB_T_END || token->symbol == JB_T_CLOSE_BRACE) {
		finish_more(parser, *trial);
	} else if ((self->waiting = choose_repair(parser, trial)).count == 0) {
		drop_token(parser);
	}
	return false;
}

static jb_parser_token take_token(jb_parser *parser, size_t depth)
{
	struct jb_recovery *self = parser->recovery;
	const jb_parser_token *token = &parser->tokens[parser->position++];

	if (self->last_symbol == JB_T_SEMICOLON) {
		self->quiet_until = 0;
	}
	if (token->range.end == parser->open_string_end && token->symbol == JB_T_STRING) {
		self->quiet_until = parser->position + TOKENS_TRIED;
	}
	self->last_symbol = token->symbol;
	self->last_end = token->range.end;
	self->fillers_left = FILLERS_PER_STATE * ((uint32_t) depth + TOKENS_TRIED);
	return *token;
}

jb_parser_token jb_recovery_next(jb_parser *parser, const jb_grammar_state *stack, size_t depth)
{
	struct jb_recovery *self = parser->recovery;
	const jb_trial trial = {.stack = stack, .depth = depth, .steps = &self->steps};

	while (self->supplied == self->waiting.count) {
		self->supplied = self->waiting.count = 0;
		if (!self->has_given_up) {
			check_limits(parser, depth);
		}
		if (examine(parser, &trial)) {
			return take_token(parser, depth);
		}
	}
	return (jb_parser_token){
		.range = {self->last_end, self->last_end}, .symbol = self->waiting.symbols[self->supplied++]};
}
