/*
 * Going on without what the host lacks (env/lacks.h), in the two places where that can give no wrong answer.
 *
 * A loader only finds, unpacks and loads the library, which is loaded already. So when it fails on its way to the load,
 * it goes on as if that had been made, and sets whatever it sets afterwards.
 *
 * An initialiser leaves out the statement that failed. In both, what is left out leaves no zeros: see skipped_code.h.
 */

#ifndef JB_HOST_BYTECODE_RECOVERY_H
#define JB_HOST_BYTECODE_RECOVERY_H

#include "host/classes/routine.h"
#include "host/env/env.h"
#include "java/classfile/bytecode.h"

/*
 * For a failure that no `catch` of the routine takes. If it can be passed over, this drops it, and gives the step to go
 * on with, or NULL for the routine to return `result`. `has_finally` is whether a handler awaits it all the same.
 */
jb_step *jb_recover(jb_env *env, jb_activation *activation, bool has_finally, jb_hosted_value *result);

/* For an initialiser that has ended with such a failure: unsets all that it sets, and drops the failure. */
void jb_recover_initializer(jb_env *env, jb_class *class);

/* Jumps, handlers and locals tie code together. `reach` starts as zeros, and gets each offset's furthest tie. */
void jb_find_ties(const jb_code *code, uint32_t *reach);

#endif
