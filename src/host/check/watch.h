/*
 * jnibridge.check and jnibridge.trace. While either is on, an env has a second function table, which shows each call to
 * check.c and trace.c before and after the plain table runs it, and native methods are called by the slower path that
 * reports their entry and return. While both are off, none of this code runs.
 */

#ifndef JB_HOST_CHECK_WATCH_H
#define JB_HOST_CHECK_WATCH_H

#include "host/env/env.h"

/* What checking remembers of the native method that is running. */
typedef struct {
	uint32_t base; /* of its local references */
	size_t reserved_locals;
	uint32_t open_loans;
	uint32_t critical_sections;
	uint32_t level; /* of nesting */
} jb_watched_call;

struct jb_watch {
	bool checks;
	FILE *trace; /* a native thread writes to that of the request */
	uint32_t thread_number; /* 0 for one of PHP's own threads */
	jb_watched_call call;
};

/* An operand's kind is a jb_type or one of these. */
enum {
	JB_OPERAND_ID = JB_TYPE_VOID + 1,
	JB_OPERAND_TEXT,
	JB_OPERAND_NATIVES,
	JB_OPERAND_POINTER,
};

typedef struct {
	int kind;
	void *address; /* checking may replace a pointer there */
} jb_operand;

/* One call of a JNI function. */
typedef struct {
	const char *name;
	uint32_t traits;
	uint32_t count;
	jb_operand operands[4];
	jb_operand result;
	const jvalue *arguments; /* of the method that it calls */

	bool is_ignored; /* the bridge made it */
	const jb_object *earlier_exception;
	smart_string line;
} jb_observation;

#define JB_OPERAND_AS(type, operand) (*(type *) (operand).address)

/* The method or field that a call's operand names, or NULL. */
jb_hosted_member *jb_operand_member(jb_operand operand);

/* For one of PHP's own threads. The env takes over the trace, which may be NULL. */
void jb_watch_set_checks(jb_env *env, bool checks);
void jb_watch_set_trace(jb_env *env, FILE *trace);

/* A native thread is watched as the request is when it attaches. */
void jb_watch_start_thread(jb_env *env);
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
