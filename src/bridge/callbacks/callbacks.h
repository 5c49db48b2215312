/*
 * The PHP values that Java or native code can reach during a request: lists of callbacks, each known by a handle, and
 * the exceptions that are passing through. Handles are never reused, so one from an earlier request finds nothing.
 *
 * A list that has a Java owner watches it through a weak reference, and is freed some time after Java collects it.
 * pressure.h says when.
 */

#ifndef JB_BRIDGE_CALLBACKS_CALLBACKS_H
#define JB_BRIDGE_CALLBACKS_CALLBACKS_H

#include "bridge/threads/admission.h"
#include "bridge/classes/members.h"

typedef struct jb_callback jb_callback;

/* Borrows its references, and makes a new local for an object in `result`. Fails by throwing, in PHP or in Java. */
typedef void (*jb_callback_handler)(
	const jb_callback *callback, jobject receiver, const jvalue *arguments, jvalue *result);

struct jb_callback {
	jb_callback_handler handler;
	jb_mirror_member *method;
	jb_static_type *result; /* where more is known of it than the method declares; else NULL */
	jb_callback_handle handle; /* of its list, for a handler that needs it */
	zval target; /* a Closure, a stream or an exception */
};

typedef struct jb_callbacks {
	jb_callback_handle handle;
	jb_vm *vm;
	jweak owner;
	jobject pin; /* keeps a hosted owner until the next sweep, where the host would free it after each call */
	zend_ulong key;
	struct jb_callbacks *older; /* with the same key */
	struct jb_callbacks *newer;
	jb_load_moment made;
	bool was_questioned; /* by a collection */
	uint32_t count;
	jb_callback items[];
} jb_callbacks;

/* A zeroed list. It lasts until it is freed, its owner is collected, or the request closes. */
jb_callbacks *jb_callbacks_new(jb_vm *vm, uint32_t count);

void jb_callbacks_free(jb_callback_handle handle);

/* Returns NULL, throwing nothing, if the list is gone. */
jb_callbacks *jb_callbacks_find(jb_callback_handle handle);

/* The top bits of a key say what it is made of. Those of a closure's are 0. */
#define JB_KEY_OF_THROWABLE ((zend_ulong) 1 << 63)
#define JB_KEY_OF_STREAM ((zend_ulong) 1 << 62)

/* The newest list with a key, or NULL. */
jb_callbacks *jb_callbacks_with_key(const jb_vm *vm, zend_ulong key);

void jb_callbacks_drop_key(jb_callbacks *callbacks);

/* With a `key` that is not 0, jb_callbacks_find_owner() will find the owner while it lives. */
void jb_callbacks_set_owner(jb_callbacks *callbacks, jobject owner, zend_ulong key);

/* Returns a local reference, or NULL, throwing nothing. */
jobject jb_callbacks_find_owner(jb_vm *vm, zend_ulong key);

void jb_callbacks_keep_exception(jb_vm *vm, jthrowable throwable, zend_object *exception);

/* Returns a new reference to the exception that a throwable stands for, or NULL, throwing nothing. */
zend_object *jb_callbacks_find_exception(jb_vm *vm, jthrowable throwable);

uint32_t jb_callbacks_count(void);

/* Whether there are lists that can be freed only once their runtime has collected. */
bool jb_callbacks_await_collection(void);

/* `visit` must not change the table. */
void jb_callbacks_visit(void (*visit)(void *context, jb_callbacks *callbacks), void *context);

/* Frees the lists whose owner is gone, which may run destructors. */
void jb_callbacks_sweep(void);

void jb_callbacks_close_request(void);
void jb_callbacks_end_request(void);

#endif
