/* Windows has no signal masks. */

#include "support/signals.h"

void (*jb_signals_before_blocking)(void);

jb_signal_mask jb_signals_block(void)
{
	return 0;
}

void jb_signals_restore(jb_signal_mask previous)
{
}

void jb_signals_admit_faults(void)
{
}

void jb_signals_note_script_mask(void)
{
}

void jb_signals_take_script_mask(void)
{
}
