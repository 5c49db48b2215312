/*
 * Runs PHP code on behalf of Java or native code, on whichever thread that is.
 *
 * One thread at a time holds the interpreter. A request that has made a callback or used the JVM shares it: the holder
 * lets go for the length of each Java call, and the script also gives way, between opcodes, to a thread that has
 * waited a millisecond.
 * Each thread that comes in has a PHP stack of its own, so it too can let go in the middle of a callback. Under ZTS
 * the engine's globals belong to one thread, so others are refused.
 *
 * Nothing may jump over Java's or a library's frames. A bailout, exit() or JniError inside a callback is therefore
 * recorded as an interruption, and resumed when the Java call returns.
 */

#ifndef JB_BRIDGE_INTERPRETER_H
#define JB_BRIDGE_INTERPRETER_H

#include "support/zend.h"

extern ZEND_EXT_TLS bool jb_interrupted;

void jb_interpreter_startup(void);
void jb_interpreter_shutdown(void);

/* Marks the calling thread as the one that runs the request. */
void jb_interpreter_begin_request(void);

/* Lets other threads in from now until the request closes. */
void jb_interpreter_share(void);

/* Gives callbacks in progress a second to finish, then abandons them and shuts other threads out. */
void jb_interpreter_close_request(void);

void jb_interpreter_end_request(void);

extern ZEND_EXT_TLS bool jb_interpreter_is_shared;

/* A thread of PHP execution: the script's, or a guest's for the length of its outermost callback. */
typedef struct jb_strand jb_strand;

/* Only while the interpreter is shared. No PHP state may be touched between the two. */
jb_strand *jb_interpreter_unlock(void);
void jb_interpreter_lock(jb_strand *self);

typedef enum {
	JB_RUN_DONE,
	JB_RUN_INTERRUPTED, /* before or during the work */
	JB_RUN_NO_REQUEST,
	JB_RUN_WRONG_THREAD,
} jb_run_outcome;

/*
 * Runs `work` holding the interpreter, with Fibers unable to switch. An exception that it leaves is an interruption.
 * Another thread that is not patient is refused if the script stays blocked, as it may be waiting for that thread.
 */
jb_run_outcome jb_interpreter_run(void (*work)(void *context), void *context, bool is_patient);

/* Throws the recorded exception, or bails out again. */
ZEND_COLD void jb_interpreter_resume_interruption(void);

/* For when no script is left to interrupt. */
void jb_interpreter_drop_interruption(void);

/* See jb_runtime_client. */
void jb_interpreter_fatal(const char *message);

#endif
