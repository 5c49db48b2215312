/*
 * Under jnibridge.check, native code is given a copy of an array's elements or a string's characters, between guard
 * bytes. Releasing it shows whether it was overrun, or written when it should not have been.
 */

#ifndef JB_HOST_CHECK_GUARDED_COPY_H
#define JB_HOST_CHECK_GUARDED_COPY_H

#include "host/check/observation.h"
#include "host/env/env.h"

/* Replaces the pointer that a call returned. */
void jb_guarded_copy_hand_out(jb_env *env, jb_observation *call);

/* Inspects the copy that a call is about to release, and puts the original pointer in its place. */
void jb_guarded_copy_take_back(jb_env *env, jb_observation *call);

bool jb_guarded_copies_exist(void);

/* Lets the copies of an object outlast their call: with a global reference, a later call can release them. */
void jb_guarded_copies_keep(jb_env *env, const jb_object *object);

/* Stops waiting for the copies made at this level of nesting or deeper. Returns the function that made one, or NULL. */
const char *jb_guarded_copies_disown(jb_env *env, uint32_t level);

ZEND_COLD void jb_report_lost_write(jb_env *env);

#endif
