/*
 * One PHP thread's connection to one runtime, and what it has learnt about that runtime's classes.
 *
 * What is learnt lives on the C heap until the thread ends, and is only ever added to, so a pointer into it stays good
 * across any call. Throughout the bridge, a function that returns false or NULL has thrown a PHP exception, unless
 * its comment says otherwise.
 */

#ifndef JB_BRIDGE_CONNECTION_VM_H
#define JB_BRIDGE_CONNECTION_VM_H

#include "bridge/threads/alarm.h"
#include "runtime/jni/provider.h"
#include "support/arena.h"

#include <stdatomic.h>

#if defined(WORDS_BIGENDIAN) || SIZEOF_ZEND_LONG != 8
#error "jnibridge needs a 64-bit, little-endian PHP"
#endif

typedef enum {
	JB_VM_HOSTED,
	JB_VM_EMBEDDED,
	JB_VM_COUNT,
} jb_vm_kind;

typedef struct jb_mirror jb_mirror;
typedef struct jb_wrapper jb_wrapper;

/* See identities.h. */
typedef struct {
	jb_wrapper **buckets;
	uint32_t mask; /* the number of buckets, a power of two, less one */
	uint32_t count;
} jb_wrapper_index;

typedef struct {
	JNIEnv *env; /* of the thread that is running PHP; NULL until it attaches */
	const _Atomic uint32_t *generation;
	const jb_runtime *runtime;
	bool hosted;
	bool used; /* by this request */
	uint32_t translations; /* of throwables, now under way */
	jb_mirror **mirrors; /* by class id */
	uint32_t mirror_capacity;
	HashTable *mirrors_by_name; /* as scripts write it */
	HashTable *proxy_classes;
	jb_wrapper_index wrappers;
	struct jb_known *known;
	struct jb_vm_table *tables;
	jb_arena arena;
} jb_vm;

/* This thread's connections; each is NULL until first wanted. */
extern ZEND_EXT_TLS jb_vm *jb_vms[JB_VM_COUNT];

/* The connection, attached. */
jb_vm *jb_vm_open(jb_vm_kind kind);

/* Fills `error`, which may be NULL, instead of throwing. */
bool jb_vm_try_attach(jb_vm *vm, jb_error *error);

bool jb_vm_get_ready(jb_vm *vm);

static zend_always_inline bool jb_vm_is_ready(const jb_vm *vm)
{
	return EXPECTED(vm->env != NULL) && EXPECTED(!jb_alarm_is_ringing());
}

/* Every way from PHP into the bridge passes this or jb_vm_open(); deeper code uses `env` freely. It may run PHP code.
 */
static zend_always_inline bool jb_vm_attach(jb_vm *vm)
{
	return jb_vm_is_ready(vm) || jb_vm_get_ready(vm);
}

static zend_always_inline uint32_t jb_vm_generation(const jb_vm *vm)
{
	return atomic_load_explicit(vm->generation, memory_order_relaxed);
}

/* Takes NULL too. */
static zend_always_inline void jb_vm_delete_local(jb_vm *vm, jobject reference)
{
	if (reference) {
		(*vm->env)->DeleteLocalRef(vm->env, reference);
	}
}

/* A hash table that lasts as long as the connection. */
HashTable *jb_vm_new_table(jb_vm *vm);

/* Makes each connection attach anew. */
void jb_vm_detach_all(void);

void jb_vm_end_request(void);
void jb_vm_end_thread(void);

#endif
