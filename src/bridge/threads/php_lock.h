/*
 * The PHP lock, under which Java or native code runs PHP code on whichever thread that is.
 *
 * One thread at a time holds it. A request that has made a callback, or used a runtime that prints, shares it: the
 * holder lets go only while it waits, which is for the length of a Java call or of a function in waits.c. Each thread
 * that comes in has a PHP stack of its own, so it too can let go in the middle of a callback. Under ZTS the engine's
 * globals belong to one thread, so others are refused.
 *
 * Nothing may jump over Java's or a library's frames. A bailout, exit() or JniError inside a callback is therefore
 * recorded as an interruption, and resumed when the Java call returns.
 */

#ifndef JB_BRIDGE_THREADS_PHP_LOCK_H
#define JB_BRIDGE_THREADS_PHP_LOCK_H

#include "bridge/threads/admission.h"

/* Whether the running strand has an interruption to resume. */
extern ZEND_EXT_TLS bool jb_interrupted;

/* Whether a callback has called exit(). */
extern ZEND_EXT_TLS bool jb_callback_has_exited;

/* Fills in its part of jb_client too. */
void jb_php_lock_startup(void);

/* Marks the calling thread as the one that runs the request. */
void jb_php_lock_begin_request(void);

/* Lets go of the PHP lock during each Java call, from now until the request closes. */
void jb_php_lock_share(void);

/* Likewise, for a request that has made a callback. */
void jb_guests_expect(void);

/* Gives callbacks in progress time to finish: about a second in all, for each request. */
void jb_guests_await(void);

/* Does that, then abandons them and shuts other threads out. */
void jb_php_lock_close_request(void);

void jb_php_lock_end_request(void);

extern ZEND_EXT_TLS bool jb_php_lock_is_shared;
extern ZEND_EXT_TLS bool jb_guests_are_expected;

typedef struct jb_strand jb_strand;

/* Only while the PHP lock is shared. No PHP state may be touched between the two. */
jb_strand *jb_php_unlock(void);
void jb_php_lock(jb_strand *self);

/* Whether a strand that has let go should stop waiting: a guest has interrupted it, or its request has ended. */
bool jb_strand_must_wake(const jb_strand *strand);

/* Lets a thread that is waiting for the PHP lock go first. Only while it is shared. */
void jb_php_lock_give_way(void);

/* Whether the calling thread is the script's, or is inside a callback. */
bool jb_thread_has_strand(void);

/* Whether it is another than the script's. */
bool jb_is_guest(void);

/* Has the engine's interrupt function called when the script next runs. */
void jb_defer_engine_interrupt(void);

typedef enum {
	JB_RUN_DONE,
	JB_RUN_INTERRUPTED, /* before or during the work */
	JB_RUN_NO_REQUEST,
	JB_RUN_WRONG_THREAD,
} jb_run_outcome;

/* Tells when the callback that some work is for was made. Returns NULL if it is gone. */
typedef const jb_load_moment *(*jb_origin_finder)(void *context);

/*
 * Runs `work` holding the PHP lock, with Fibers unable to switch. An exception that it leaves is an interruption.
 * `find_origin` may be NULL on a thread that has a strand.
 */
jb_run_outcome jb_php_run(void (*work)(void *context), void *context, jb_origin_finder find_origin);

/* Throws the recorded exception, or bails out again. */
ZEND_COLD void jb_interruption_resume(void);

/* For when no script is left to interrupt. */
void jb_interruption_drop(void);

#endif
