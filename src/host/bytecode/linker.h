/* Resolves the constant of a step, the first time that it runs (JVMS 5.4.3). */

#ifndef JB_HOST_BYTECODE_LINKER_H
#define JB_HOST_BYTECODE_LINKER_H

#include "host/classes/routine.h"
#include "host/env/env.h"

/*
 * For the step that the thread is at. Gives what to do for it, or JB_STEP_FAIL with an exception pending. The step
 * itself changes to that, unless its class is still being initialised.
 */
uint32_t jb_link(jb_env *env, jb_step *step);

#endif
