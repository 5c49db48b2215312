/*
 * References and IDs. Each is a handle that packs a serial number, the index of a slot and a kind; the slot holds the
 * whole handle, so one comparison tells a live handle from a stale or made-up one. A plain pointer to the object or to
 * the slot would be no faster, and could not be checked.
 *
 * Local references index their thread's own stack of slots. All other handles index one table, whose slots never
 * move: whoever holds a global reference or an ID may read its slot without the lock.
 */

#ifndef JB_HOST_ENV_REFERENCES_H
#define JB_HOST_ENV_REFERENCES_H

#include "host/env/env.h"

typedef enum {
	JB_HANDLE_LOCAL = 1,
	JB_HANDLE_GLOBAL = 2,
	JB_HANDLE_WEAK = 3,
	JB_HANDLE_FRAME = 4, /* in a slot only: where PushLocalFrame was called */
	JB_HANDLE_ARGUMENT = 5, /* a local reference that owns no count, since the caller keeps its object alive */
	JB_HANDLE_METHOD = 6,
	JB_HANDLE_FIELD = 7,
} jb_handle_kind;

#define JB_HANDLE_KIND_BITS 3
#define JB_HANDLE_INDEX_BITS 26
#define JB_HANDLE_SERIAL_SHIFT (JB_HANDLE_KIND_BITS + JB_HANDLE_INDEX_BITS)
#define JB_HANDLE_LIMIT (1U << JB_HANDLE_INDEX_BITS)
#define JB_HANDLE_CHUNK 4096U

/* What a deleted local's slot holds. Its index is that of no slot, so it matches no handle that leads there. */
#define JB_NO_HANDLE (~(uintptr_t) 0 << JB_HANDLE_KIND_BITS)
#define JB_MAX_LOCALS (JB_HANDLE_LIMIT - 1)

struct jb_slot {
	uintptr_t handle;
	union {
		jb_object *object;
		jb_annex *annex;
		jb_hosted_member *member;
		uint32_t next_hole;
		struct {
			uint32_t base;
			uint32_t first_hole;
		} outer;
	};
};

extern jb_slot *jb_handle_chunks[JB_HANDLE_LIMIT / JB_HANDLE_CHUNK];

static zend_always_inline jb_handle_kind jb_handle_kind_of(const void *handle)
{
	return (uintptr_t) handle & ((1U << JB_HANDLE_KIND_BITS) - 1);
}

static zend_always_inline bool jb_handle_is_local(const void *handle)
{
	return (jb_handle_kind_of(handle) | (JB_HANDLE_ARGUMENT ^ JB_HANDLE_LOCAL)) == JB_HANDLE_ARGUMENT;
}

static zend_always_inline uint32_t jb_handle_index(const void *handle)
{
	return ((uintptr_t) handle >> JB_HANDLE_KIND_BITS) & (JB_HANDLE_LIMIT - 1);
}

static zend_always_inline uintptr_t jb_handle_make(uintptr_t *serial, uint32_t index, jb_handle_kind kind)
{
	*serial += (uintptr_t) 1 << JB_HANDLE_SERIAL_SHIFT;
	return *serial | (uintptr_t) index << JB_HANDLE_KIND_BITS | kind;
}

/* The slot of a live handle of the shared table, if it is of the given kind; else NULL. */
static zend_always_inline jb_slot *jb_shared_slot(const void *handle, jb_handle_kind kind)
{
	if (jb_handle_kind_of(handle) != kind) {
		return NULL;
	}
	uint32_t index = jb_handle_index(handle);
	jb_slot *chunk = jb_handle_chunks[index / JB_HANDLE_CHUNK];
	return EXPECTED(chunk && chunk[index % JB_HANDLE_CHUNK].handle == (uintptr_t) handle)
		? &chunk[index % JB_HANDLE_CHUNK]
		: NULL;
}

/* The slot of a live local or global reference, or NULL. Needs no lock. */
static zend_always_inline jb_slot *jb_strong_slot(const jb_env *env, jobject reference)
{
	uint32_t index = jb_handle_index(reference);

	if (EXPECTED(index < env->top && env->locals[index].handle == (uintptr_t) reference)) {
		ZEND_ASSUME(&env->locals[index] != NULL);
		return &env->locals[index];
	}
	return jb_shared_slot(reference, JB_HANDLE_GLOBAL);
}

/* Adds a handle for a class or member, which is never removed. */
void *jb_handle_add(jb_handle_kind kind, void *target);

/*
 * The functions that resolve a handle report misuse, calling the handle by its `role`, such as "the array". Their
 * results are borrowed.
 */

bool jb_resolve_slowly(jb_env *env, jobject reference, const char *role, jb_object **object);
jb_object *jb_require_slowly(jb_env *env, jobject reference, const char *role);

/* For a reference that may be null. Returns false after misuse. */
static zend_always_inline bool jb_resolve(jb_env *env, jobject reference, const char *role, jb_object **object)
{
	const jb_slot *slot = jb_strong_slot(env, reference);

	if (EXPECTED(slot)) {
		*object = slot->object;
		return true;
	}
	return jb_resolve_slowly(env, reference, role, object);
}

static zend_always_inline jb_object *jb_require(jb_env *env, jobject reference, const char *role)
{
	const jb_slot *slot = jb_strong_slot(env, reference);
	return EXPECTED(slot) ? slot->object : jb_require_slowly(env, reference, role);
}

/* Reports that an object is not what `expected` says, such as "a byte[]". */
ZEND_COLD void jb_wrong_object(jb_env *env, const jb_object *object, const char *role, const char *expected);

static zend_always_inline jb_class *jb_require_class(jb_env *env, jclass reference)
{
	jb_object *object = jb_require(env, reference, "the class");

	if (object && object->class != jb_core.class) {
		jb_wrong_object(env, object, "the class", "a class");
		return NULL;
	}
	return (jb_class *) object;
}

ZEND_COLD void jb_wrong_id(jb_env *env, const void *id, jb_handle_kind kind);

static zend_always_inline jb_hosted_member *jb_require_member(jb_env *env, const void *id, jb_handle_kind kind)
{
	const jb_slot *slot = jb_shared_slot(id, kind);

	if (UNEXPECTED(!slot)) {
		jb_wrong_id(env, id, kind);
		return NULL;
	}
	return slot->member;
}

/* Reports nothing: NULL for whatever is not a live reference to an object. */
jb_object *jb_peek(const jb_env *env, jobject reference);

/* Follows a change of `capacity` or `watched`. */
void jb_locals_set_direct_limit(jb_env *env);

/* Makes room for `count` more local references. Needs no lock. */
bool jb_locals_grow(jb_env *env, uint32_t count);

static zend_always_inline bool jb_locals_reserve(jb_env *env, uint32_t count)
{
	return EXPECTED(env->capacity - env->top >= count) || jb_locals_grow(env, count);
}

/* Fills the next slot, for which there must be room. Needs no lock. */
static zend_always_inline jobject jb_local_push(jb_env *env, jb_object *object, jb_handle_kind kind)
{
	uint32_t index = env->top++;
	uintptr_t handle = jb_handle_make(&env->serial, index, kind);

	env->locals[index] = (jb_slot){.handle = handle, .object = object};
	return (jobject) handle;
}

jobject jb_local_adopt_slowly(jb_env *env, jb_object *object);

/* A local reference that takes over a count; NULL for NULL. The collector may run, so this comes last. */
static zend_always_inline jobject jb_local_adopt(jb_env *env, jb_object *object)
{
	if (UNEXPECTED(
			!object || env->frame.first_hole || env->top == env->capacity || jb_heap.bytes > jb_heap.next_collection)) {
		return jb_local_adopt_slowly(env, object);
	}
	return jb_local_push(env, object, JB_HANDLE_LOCAL);
}

static zend_always_inline jobject jb_local_new(jb_env *env, jb_object *object)
{
	return jb_local_adopt(env, jb_retain(object));
}

static zend_always_inline void jb_slot_release(const jb_slot *local)
{
	if (jb_handle_kind_of((void *) local->handle) == JB_HANDLE_LOCAL) {
		ZEND_ASSUME(local->object != NULL);
		jb_release(local->object);
	}
}

/* Deletes the local references from slot `top` upward. */
static zend_always_inline void jb_locals_drop(jb_env *env, uint32_t top)
{
	const jb_slot *locals = env->locals;
	uint32_t next = env->top;

	env->top = top;
	while (next > top) {
		jb_slot_release(&locals[--next]);
	}
}

void jb_locals_free(jb_env *env);

/* Reports that there is no room. Returns false. */
ZEND_COLD bool jb_locals_exhausted(jb_env *env);

jobject jb_new_reference(jb_env *env, jobject reference, jb_handle_kind kind);
void jb_delete_local(jb_env *env, jobject reference);
void jb_delete_shared(jb_env *env, jobject reference, jb_handle_kind kind);
jint jb_ensure_local_capacity(jb_env *env, jint capacity);
jint jb_push_local_frame(jb_env *env, jint capacity);
jobject jb_pop_local_frame(jb_env *env, jobject result);
jboolean jb_is_same_object(jb_env *env, jobject first, jobject second);
jobjectRefType jb_reference_type(jb_env *env, jobject reference);

#endif
