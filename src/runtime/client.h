/* What a runtime may ask of PHP. The bridge fills it in when the module starts. */

#ifndef JB_RUNTIME_CLIENT_H
#define JB_RUNTIME_CLIENT_H

#include "runtime/values.h"

/* One thread's way into a runtime. Only the runtime knows what it is. */
typedef struct jb_attachment jb_attachment;

/* Names a list of PHP functions. A runtime only stores it; the bridge notices when it is out of date. Never 0. */
typedef jlong jb_callback_id;

/* The field that holds it, in a class that subclass() has defined. */
#define JB_CALLBACKS_FIELD "php$handle"

/* A call from the runtime into PHP. It is the head of a record that the runtime owns. */
typedef struct {
	jb_attachment *thread;
	jb_callback_id callbacks;
	uint32_t index; /* within that list */
} jb_upcall;

/* The exception with which a runtime answers an upcall that PHP could not. */
typedef struct {
	const char *class_name; /* internal */
	const char *message;
} jb_refusal;

typedef struct {
	/* These two bracket a wait, during which other threads may run PHP. False means that the script is interrupted. */
	void *(*unlock)(void);
	bool (*lock)(void *unlocked);

	/* Runs a callback, on any thread, through read_arguments() and answer(). Returns NULL if it did. Never jumps. */
	const jb_refusal *(*upcall)(jb_upcall *call);

	/* Writes to PHP's output. Returns false unless this thread is a request's, or is in a callback. Never jumps. */
	bool (*output)(const char *bytes, size_t length);

	/* Runs C code that uses PHP's request. It returns false where output() does, and never jumps either. */
	bool (*run)(void (*work)(void *context), void *context);

	/* Whether a callback on this thread has ended the script, by exit() or a fatal error, which is still unwinding. */
	bool (*is_interrupted)(void);

	/*
	 * Ends the request with a fatal error, by jumping out of every frame up to the innermost upcall or the engine.
	 * Returns, having done nothing, unless this thread is running PHP code.
	 */
	void (*fatal)(const char *message);

	/* Whether the calling thread has ever run a request. */
	bool (*is_php_thread)(void);

	/* A word that a JVM may keep for the calling thread's request; NULL for a thread that is known to serve none. */
	void **(*request_word)(void);

	/* Has each request look at the runtime's heap soon. Any thread may call it, under any lock. */
	void (*note_heap_growth)(void);
} jb_runtime_client;

extern jb_runtime_client jb_client;

#endif
