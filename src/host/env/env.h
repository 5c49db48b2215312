/*
 * What the host keeps for each thread: its JNIEnv, local references, pending exception, monitors and bindings.
 *
 * A script's env is that of one of PHP's own threads; any other is a native thread's. An env is never freed, since
 * libraries keep pointers to it. That of a thread which has detached is used again.
 */

#ifndef JB_HOST_ENV_ENV_H
#define JB_HOST_ENV_ENV_H

#include "host/classes/method.h"
#include "host/heap/lock.h"

typedef struct jb_env jb_env;

/* The part of a thread's local references that belongs to one call, or to one PushLocalFrame. */
typedef struct {
	uint32_t base;
	uint32_t first_hole; /* the index of a deleted entry plus one, or 0 */
	const jb_method *method; /* the native method that is running, or NULL */
} jb_frame;

/* What jnibridge.check remembers of the native method that is running. */
typedef struct {
	uint32_t base; /* of its local references */
	size_t reserved_locals;
	uint32_t unreleased_pointers;
	uint32_t critical_sections;
	uint32_t level; /* of nesting */
} jb_watched_call;

/* The state of jnibridge.check and jnibridge.trace. */
typedef struct {
	bool checks;
	FILE *trace; /* a native thread writes to that of the request */
	uint32_t thread_number; /* 0 for one of PHP's own threads */
	jb_watched_call call;
} jb_watch;

struct jb_env {
	const struct JNINativeInterface_ *functions;

	jb_entry *locals;
	uint32_t top;
	uint32_t capacity;
	uint32_t fast_call_limit; /* a fast call needs `top` below this: room for its arguments, and nothing watching */
	jb_frame frame;
	uintptr_t serial;

	jb_object *pending;
	const char *function; /* the JNI function that is running, for messages */
	atomic_bool failed; /* whether `error` holds one; another thread may set it */
	bool watched; /* whether jnibridge.check or jnibridge.trace is on */
	bool fatal; /* `error` is another thread's FatalError */
	bool is_script; /* one of PHP's own threads */
	bool in_use; /* running a request, or attached */
	bool has_thread;
	jb_error error;
	jb_error fatal_error; /* the one that has ended the request */

	jb_object *returned; /* holds the text that `returned_text` points to */
	jb_slice returned_text;

	jb_library *library; /* the one that attached this native thread */
	jb_watch watch;
	jb_binding *bindings;
	HashTable monitors; /* the objects that it has locked, by address */

	struct jb_activation *activation; /* the innermost, or NULL */
	jb_hosted_value *registers; /* the stack that holds them; made when bytecode first runs */
	jb_hosted_value *registers_end;
	int32_t loop_fuel; /* see jb_refuel() */
	int32_t call_fuel;
	uint32_t timeouts; /* how often in a row that has found the time to be up */
	zend_atomic_bool *timed_out; /* a script's flag in the engine */
	jb_object *thread; /* its java.lang.Thread, once it has asked for that */
	bool is_interrupted; /* as that says */
	uint32_t initializer_count; /* of the classes that it is initialising */
	size_t due_floor; /* how many of its finalisers must wait for the bytecode below the present callback */
	bool keeps_out_of_php; /* PHP is freeing an object, and cannot be called */

	uint32_t depth; /* of calls made through JNI */
	uint32_t upcalls; /* in progress */
	uintptr_t first_deep_call; /* its place on the stack: see calls/run.c */
	uintptr_t stack_lowest;
	size_t stack_size;

	jb_env *next;
};

/* Every env, in use or not. */
extern jb_env *jb_envs;

/* The calling thread's env, or NULL. Needs no lock. */
jb_env *jb_env_current(void);

/* The script's env, or NULL until this request has used the host. Any thread that is running its PHP code may ask. */
jb_env *jb_env_of_request(void);
jb_env *jb_env_begin_request(void);

/* Gives the calling thread the script's env, or else a spare one. jni/attachment.c does the rest of these two. */
jb_env *jb_env_take(bool is_script);
void jb_env_give_back(jb_env *env);

/* Lets another thread have the env of a PHP thread that is exiting. */
void jb_env_end_thread(void);

/* The PHP thread that an env works for: itself, or for a native thread the only one with a request; else NULL. */
jb_env *jb_env_script(jb_env *env);

/* The library whose code is running, or NULL. */
jb_library *jb_env_library(const jb_env *env);

static zend_always_inline JNIEnv *jb_jni(jb_env *env)
{
	return &env->functions;
}

static zend_always_inline jb_env *jb_env_of(JNIEnv *jni)
{
	return (jb_env *) jni;
}

#endif
