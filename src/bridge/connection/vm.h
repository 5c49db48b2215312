/*
 * One PHP thread's connection to one runtime, and what it has learnt about that runtime's classes.
 *
 * What is learnt lives on the C heap, and is only added to during a request, so a pointer into it stays good across
 * any call. A connection to a JVM may be dropped between two requests. Throughout the bridge, a function that returns
 * false or NULL has thrown a PHP exception, unless its comment says otherwise.
 */

#ifndef JB_BRIDGE_CONNECTION_VM_H
#define JB_BRIDGE_CONNECTION_VM_H

#include "bridge/threads/alarm.h"
#include "bridge/threads/connections.h"
#include "support/arena.h"

#if defined(WORDS_BIGENDIAN) || SIZEOF_ZEND_LONG != 8
#error "jnibridge needs a 64-bit, little-endian PHP"
#endif

typedef struct jb_mirror jb_mirror;

typedef struct jb_vm {
	jb_connection connection;
	const _Atomic uint32_t *generation; /* these two are the runtime's */
	jb_capabilities can;
	jb_vm_kind kind;
	bool used; /* by this request */
	uint32_t translations; /* of throwables, now under way */
	jb_mirror **mirrors; /* by class id */
	uint32_t mirror_capacity;
	HashTable *mirrors_by_name; /* as scripts write it */
	struct jb_known *known;
	struct jb_vm_table *tables;
	jb_arena arena;
	uint32_t unloadable_count; /* of mirrors */
	uint64_t identity; /* of a JVM */
	struct jb_vm *older;
} jb_vm;

/* Returns NULL, throwing nothing, if this thread has not wanted the host yet, or this request a JVM. */
static zend_always_inline jb_vm *jb_vm_at(jb_vm_kind kind)
{
	return (jb_vm *) jb_connections[kind];
}

/* Likewise if the running thread is not attached to it. */
static inline jb_vm *jb_vm_if_attached(jb_vm_kind kind)
{
	return jb_connections[kind] && jb_connections[kind]->thread ? jb_vm_at(kind) : NULL;
}

/* Whether using the runtime would start nothing. */
bool jb_vm_is_running(jb_vm_kind kind);

/* The connection, attached; or NULL, with nothing thrown. */
jb_vm *jb_vm_try_open(jb_vm_kind kind);

/* The connection, attached. */
jb_vm *jb_vm_open(jb_vm_kind kind);

/* Leaves a failure in the connection. */
bool jb_vm_attach_thread(jb_vm *vm);

/* Likewise. PHP code that runs between two operations may fork, and the child must attach anew. */
static zend_always_inline bool jb_vm_has_thread(jb_vm *vm)
{
	return EXPECTED(vm->connection.thread != NULL) || jb_vm_attach_thread(vm);
}

/* Throws nothing. */
bool jb_vm_try_attach(jb_vm *vm);

bool jb_vm_get_ready(jb_vm *vm);

static zend_always_inline bool jb_vm_is_ready(const jb_vm *vm)
{
	return EXPECTED(vm->connection.thread != NULL) && EXPECTED(!jb_alarm_is_ringing());
}

/* Every way from PHP into the bridge passes this or jb_vm_open(), and deeper code relies on it. It may run PHP code. */
static zend_always_inline bool jb_vm_attach(jb_vm *vm)
{
	return jb_vm_is_ready(vm) || jb_vm_get_ready(vm);
}

static zend_always_inline uint32_t jb_vm_generation(const jb_vm *vm)
{
	return atomic_load_explicit(vm->generation, memory_order_relaxed);
}

/* A hash table that lasts as long as the connection. */
HashTable *jb_vm_new_table(jb_vm *vm);

/* Returns whether it has dropped a connection. */
bool jb_vm_end_request(void);
void jb_vm_end_thread(void);

#endif
