/*
 * A thread is watched while jnibridge.check or jnibridge.trace is on. It then has a second function table
 * (jni/watch_table.c) and makes no fast calls, so that every JNI function and native method is reported here, and
 * passed on to check.c and trace.c. While both settings are off, none of this code runs.
 */

#ifndef JB_HOST_CHECK_WATCH_H
#define JB_HOST_CHECK_WATCH_H

#include "host/check/observation.h"
#include "host/env/env.h"

/* When a thread detaches. */
void jb_watch_stop(jb_env *env);

/* Around a native method, whose frame is the current one. `arguments` is NULL for JNI_OnLoad. */
void jb_watch_enter(jb_env *env, jb_watched_call *outer, const jvalue *arguments);
void jb_watch_leave(jb_env *env, const jb_watched_call *outer, jvalue result);

/* After a jump out of native methods. */
void jb_watch_forget_calls(jb_env *env);

/* Around a JNI function; both take the lock. The first returns false if the function must not run. */
bool jb_watch_before(jb_env *env, jb_observation *call);
void jb_watch_after(jb_env *env, jb_observation *call);

#endif
