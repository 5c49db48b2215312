#include "php/parser/trial.h"

static int top_state(const jb_trial *trial)
{
	return trial->added_count > 0 ? trial->added[trial->added_count - 1] : trial->stack[trial->depth - 1];
}

static void pop_states(jb_trial *trial, size_t count)
{
	size_t own = MIN(count, trial->added_count);

	trial->added_count -= own;
	trial->depth -= count - own;
}

bool jb_trial_take(jb_trial *trial, int symbol)
{
	while (trial->added_count < JB_TRIAL_ROOM) {
		int action = jb_grammar_action(top_state(trial), symbol);

		++*trial->steps;
		if (action >= 0) {
			trial->added[trial->added_count++] = (jb_grammar_state) action;
			return action > 0;
		}
		pop_states(trial, jb_grammar_rule_length(-action));

		int state = jb_grammar_state_after(-action, top_state(trial));

		trial->added[trial->added_count++] = (jb_grammar_state) state;
	}
	return false;
}

bool jb_trial_fits(const jb_trial *trial, int symbol)
{
	jb_trial copy = *trial;

	return jb_trial_take(&copy, symbol);
}
