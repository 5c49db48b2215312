/* How a thread comes by an env with the right function table, and what it lets go of when it leaves. */

#ifndef JB_HOST_JNI_ATTACHMENT_H
#define JB_HOST_JNI_ATTACHMENT_H

#include "host/env/env.h"

/* Gives the calling thread the script's env, or else one of its own, which is watched as the request is now. */
jb_env *jb_attach(bool is_script);

/* Drops what an env holds: bindings, monitors, local references, failures. */
void jb_detach(jb_env *env);

/* For a script's env. It takes over the trace, which may be NULL. */
void jb_watch_set_checks(jb_env *env, bool checks);
void jb_watch_set_trace(jb_env *env, FILE *trace);

#endif
