/*
 * The PHP values that Java or native code can reach during a request: lists of callbacks, each known by an id, and
 * the exceptions that are passing through. Ids are never reused, so one from an earlier request finds nothing.
 *
 * A list that has a Java owner watches it through a weak handle, and is freed some time after Java collects it.
 * memory/pressure.h says when.
 */

#ifndef JB_BRIDGE_CALLBACKS_CALLBACKS_H
#define JB_BRIDGE_CALLBACKS_CALLBACKS_H

#include "bridge/threads/admission.h"
#include "bridge/classes/members.h"

/* What a callback's target is, and what it is given. upcalls/ runs each kind. */
typedef enum {
	JB_CALLBACK_NONE,
	JB_CALLBACK_METHOD, /* the object for a PHP class's method, */
	JB_CALLBACK_HEIR, /* or the same, but `$this` is the receiver, which may be a clone */
	JB_CALLBACK_PLAIN, /* a Closure, given the method's arguments alone, */
	JB_CALLBACK_WITH_RECEIVER, /* or after the receiver or class */
	JB_CALLBACK_OMITTED, /* none: an abstract method that the script left out */
	JB_CALLBACK_INPUT, /* a stream */
	JB_CALLBACK_OUTPUT,
	JB_CALLBACK_ITERABLE, /* a Traversable */
	JB_CALLBACK_ITERATOR, /* a cursor over one */
} jb_callback_kind;

typedef struct {
	jb_callback_kind kind;
	bool spreads; /* the elements of Java's varargs are the function's last arguments */
	jb_mirror_member *method;
	jb_static_type *result; /* where more is known of it than the method declares; else NULL */
	zend_function *function; /* a PHP class's method; NULL if the class lacks it */
	zval target; /* or an exception */
} jb_callback;

typedef struct jb_callbacks {
	jb_callback_id id;
	int64_t losses; /* the runtime knows the id while its connection has had this many */
	jb_vm *vm;
	jb_handle *owner; /* weak */
	jb_handle *pin; /* keeps the owner until the next sweep, where counting would free it after each call */
	zval object; /* the PHP object that the owner stands for, or undefined */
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

void jb_callbacks_free(jb_callback_id id);

/* Returns NULL, throwing nothing, if the list is gone. */
jb_callbacks *jb_callbacks_find(jb_callback_id id);

/* The top bits of a key say what it is made of. Those of a closure's are 0. */
#define JB_KEY_OF_THROWABLE ((zend_ulong) 1 << 63)
#define JB_KEY_OF_STREAM ((zend_ulong) 1 << 62)

/* The newest list with a key, or NULL. */
jb_callbacks *jb_callbacks_with_key(const jb_vm *vm, zend_ulong key);

void jb_callbacks_drop_key(jb_callbacks *callbacks);

/* With a `key` that is not 0, jb_callbacks_find_owner() will find the owner while it lives. */
bool jb_callbacks_set_owner(jb_callbacks *callbacks, jb_handle *owner, zend_ulong key);

/* Returns NULL, throwing nothing, if there is none. */
jb_handle *jb_callbacks_find_owner(jb_vm *vm, zend_ulong key);

void jb_callbacks_keep_exception(jb_vm *vm, jb_handle *throwable, zend_object *exception);

/* Returns a new reference to the exception that a throwable stands for, or NULL, throwing nothing. */
zend_object *jb_callbacks_find_exception(jb_vm *vm, jb_handle *throwable);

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
