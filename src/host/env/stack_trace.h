/* The calls that were in progress when a throwable was made: its thread's bytecode, and the native methods between. */

#ifndef JB_HOST_ENV_STACK_TRACE_H
#define JB_HOST_ENV_STACK_TRACE_H

#include "host/env/env.h"

/* Set when java.lang.Throwable is built. It holds a long[]: for each frame, a method's ID and an offset. */
extern jb_field *jb_backtrace_field;

typedef struct {
	const jb_method *method;
	int line; /* -1 if it is not known, and -2 in a native method, as in a StackTraceElement */
} jb_trace_frame;

void jb_stack_trace_fill(const jb_env *env, jb_object *throwable);

uint32_t jb_stack_trace_length(jb_object *throwable);

/* The innermost is number 0. Its method is NULL if native code has overwritten the record. */
jb_trace_frame jb_stack_trace_frame(jb_object *throwable, uint32_t index);

/* Appends a line for each frame, as printStackTrace() does. */
void jb_append_stack_trace(smart_string *text, jb_object *throwable);

#endif
