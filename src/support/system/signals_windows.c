/* Windows has no signal masks. */

#include "support/signals.h"

void jb_signals_block(void)
{
}

void jb_signals_run_blocked(void (*work)(void *context), void *context)
{
	work(context);
}

void jb_signals_note_script_mask(void)
{
}

void jb_signals_take_script_mask(void)
{
}
