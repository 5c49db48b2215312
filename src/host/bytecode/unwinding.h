/* Where a routine goes on after one of its steps has failed. */

#ifndef JB_HOST_BYTECODE_UNWINDING_H
#define JB_HOST_BYTECODE_UNWINDING_H

#include "host/classes/routine.h"
#include "host/env/env.h"

/*
 * Gives the step of a handler, which then has the pending exception, or the one that recovery.h chooses. NULL means
 * that the routine is to be left, with `result`; the exception is still pending unless recovery has dropped it.
 */
jb_step *jb_find_handler(jb_env *env, jb_activation *activation, jb_hosted_value *result);

#endif
