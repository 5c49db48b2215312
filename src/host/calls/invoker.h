/*
 * How the bridge calls a hosted method. A call of plain native code takes no lock and counts no reference: the bridge
 * keeps the arguments alive, and the thread's local references are its own. A direct call locks only to make and drop
 * its strings. Everything else goes through jb_call_by_id().
 */

#ifndef JB_HOST_CALLS_INVOKER_H
#define JB_HOST_CALLS_INVOKER_H

#include "host/env/env.h"

/* jb_runtime's prepare(). */
bool jb_invoker_prepare(jb_env *env, jb_target *target);

/* Releases the lock after the bridge's call, and returns whether it succeeded. Raises another thread's FatalError. */
bool jb_invoker_conclude(jb_env *env);

#endif
