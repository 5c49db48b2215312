/* Tries tokens on the parser as it stands, without changing it and without running its actions. */

#ifndef JB_PHP_PARSER_TRIAL_H
#define JB_PHP_PARSER_TRIAL_H

#include "support/zend.h"

#define JB_TRIAL_ROOM 48

typedef int16_t jb_grammar_state;

/* A copy is a trial of its own. */
typedef struct {
	const jb_grammar_state *stack; /* the parser's, of which the first `depth` states are still in use */
	size_t depth;
	size_t *steps; /* counts the work of all trials */
	size_t added_count;
	jb_grammar_state added[JB_TRIAL_ROOM];
} jb_trial;

/* Takes a token of the grammar. If it does not fit, the trial is spoilt. */
bool jb_trial_take(jb_trial *trial, int symbol);

/* The same, on a copy. */
bool jb_trial_fits(const jb_trial *trial, int symbol);

/* In grammar.y. An action is a state to shift to, a negated rule to reduce by, or 0 for an error. */
int jb_grammar_action(int state, int symbol);
int jb_grammar_rule_length(int rule);
int jb_grammar_state_after(int rule, int state);

#endif
