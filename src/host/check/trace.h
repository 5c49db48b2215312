/* jnibridge.trace: a line for each of a library's methods and each JNI call, with references and IDs decoded. */

#ifndef JB_HOST_CHECK_TRACE_H
#define JB_HOST_CHECK_TRACE_H

#include "host/check/observation.h"
#include "host/env/env.h"

/* Opens what the setting names; `*trace` is NULL if that is nothing. */
bool jb_trace_open(const char *setting, FILE **trace, jb_error *error);
void jb_trace_close(FILE *trace);

/* These do nothing unless the env's request has a trace. */
void jb_trace_enter(jb_env *env, const jvalue *arguments);
void jb_trace_leave(jb_env *env, jvalue result);
void jb_trace_enter_bytecode(jb_env *env, const jb_method *method, const jb_hosted_value *arguments);
void jb_trace_leave_bytecode(jb_env *env, const jb_method *method, jb_hosted_value result);
void jb_trace_before(jb_env *env, jb_observation *call);
void jb_trace_after(jb_env *env, jb_observation *call);

#endif
