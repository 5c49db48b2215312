/*
 * A thread's JNIEnv, and how its failures are recorded. An env is never freed, since libraries keep pointers to it;
 * that of a detached thread is used again.
 */

#ifndef JB_HOST_ENV_ENV_H
#define JB_HOST_ENV_ENV_H

#include "host/classes/method.h"

typedef struct jb_env jb_env;
typedef struct jb_watch jb_watch;

/* The part of a thread's local references that belongs to one call, or to one PushLocalFrame. */
typedef struct {
	uint32_t base;
	uint32_t first_hole; /* the index of a deleted entry plus one, or 0 */
	const jb_method *method; /* the native method that is running, or NULL */
} jb_frame;

struct jb_env {
	const struct JNINativeInterface_ *functions;

	jb_entry *locals;
	uint32_t top;
	uint32_t capacity;
	uint32_t fast_call_limit; /* a direct call needs `top` below this: room for its arguments, and nothing watching */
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
	jb_error last_words;

	jb_object *returned; /* holds the text that `returned_text` points to */
	jb_slice returned_text;

	jb_library *library; /* the one that attached this native thread */
	jb_watch *watch;
	jb_binding *bindings;
	HashTable monitors; /* the objects that it has locked, by address */

	uint32_t depth; /* of calls made through JNI */
	uint32_t upcalls; /* in progress */
	uintptr_t first_deep_call; /* where on the stack */
	uintptr_t stack_lowest;
	size_t stack_size;

	jb_env *next;
};

extern const jb_runtime_client *jb_host_client;

/* The calling thread's env, or NULL. Needs no lock. */
jb_env *jb_env_current(void);

/* Readies the host for forks. */
void jb_envs_start(void);

/* The script's env, or NULL until this request has used the host. Any thread that is running its PHP code may ask. */
jb_env *jb_env_of_request(void);
jb_env *jb_env_begin_request(void);

/* Gives the calling thread that env, or else a new one. */
jb_env *jb_env_attach(bool is_script);

/* Drops what an env holds: bindings, monitors, local references, failures. */
void jb_env_detach(jb_env *env);

/* The PHP thread that an env works for: itself, or for a native thread the only one with a request; else NULL. */
jb_env *jb_env_script(jb_env *env);

/* The library whose code is running, or NULL. */
jb_library *jb_env_library(const jb_env *env);

/* Whether there is neither an exception nor an error. Needs no lock. */
static zend_always_inline bool jb_env_is_untroubled(jb_env *env)
{
	return !env->pending && !atomic_load_explicit(&env->failed, memory_order_relaxed);
}

bool jb_env_keeper_has_failed(jb_env *env);

/* Whether a recorded error stops further callbacks. A native thread's errors are kept by the request. */
static zend_always_inline bool jb_env_has_failed(jb_env *env)
{
	return EXPECTED(env->is_script) ? env->failed : jb_env_keeper_has_failed(env);
}

/* Records a failure outside the pending slot, clearing `error`, and leaves a java.lang.Error pending. Returns false. */
ZEND_COLD bool jb_env_record(jb_env *env, jb_error *error);

ZEND_COLD bool jb_env_fail(jb_env *env, jb_error_kind kind, const char *format, ...)
	ZEND_ATTRIBUTE_FORMAT(printf, 3, 4);

/* Records a JniError that names the JNI function and the native method. Returns false. */
ZEND_COLD bool jb_misuse(jb_env *env, const char *format, ...) ZEND_ATTRIBUTE_FORMAT(printf, 2, 3);

/* Releases the lock, and ends the request with a fatal error. The thread must be running PHP. */
ZEND_NORETURN void jb_env_end_request(jb_env *env, jb_error *error);

/* Refuses the running library, releases the lock, and ends the request or, on a native thread, that thread. */
ZEND_NORETURN void jb_fatal_error(jb_env *env, const char *message);

static zend_always_inline JNIEnv *jb_jni(jb_env *env)
{
	return &env->functions;
}

static zend_always_inline jb_env *jb_env_of(JNIEnv *jni)
{
	return (jb_env *) jni;
}

#endif
