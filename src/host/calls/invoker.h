/*
 * How PHP calls a hosted method: the invokers that jb_provider's prepare() sets.
 *
 * Any call can go through jb_call_by_id(), as a library's does, and the first one does. If that finds plain native
 * code, later ones are fast calls, made by a direct invoker: they go straight to the C function. A fast call takes no
 * lock and counts no references, since PHP keeps the arguments alive and the thread's local references are its own. It
 * locks only to make objects of PHP strings, and to delete references that are left at its end.
 */

#ifndef JB_HOST_CALLS_INVOKER_H
#define JB_HOST_CALLS_INVOKER_H

#include "host/env/env.h"

/* jb_provider's prepare(). */
bool jb_invoker_prepare(jb_env *env, jb_jni_target *target);

/* Releases the lock after PHP's call, and returns whether it succeeded. Raises another thread's FatalError. */
bool jb_invoker_conclude(jb_env *env);

#endif
