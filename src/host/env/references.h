/*
 * References, as JNI's functions make, resolve and delete them. A thread's local references are a stack of entries in
 * its env; a call, or PushLocalFrame, opens a frame on it. One that is deleted below the top leaves a hole, which the
 * frame fills again.
 */

#ifndef JB_HOST_ENV_REFERENCES_H
#define JB_HOST_ENV_REFERENCES_H

#include "host/env/env.h"

/* What a deleted local's entry holds. Its index is that of no entry, so it matches no ticket that leads there. */
#define JB_NO_TICKET (~(uintptr_t) 0 << JB_TICKET_KIND_BITS)
#define JB_MAX_LOCALS (JB_TICKET_LIMIT - 1)

/* The entry of a live local or global reference, or NULL. Needs no lock. */
static zend_always_inline jb_entry *jb_strong_entry(const jb_env *env, jobject reference)
{
	uint32_t index = jb_ticket_index(reference);

	if (EXPECTED(index < env->top && env->locals[index].ticket == (uintptr_t) reference)) {
		ZEND_ASSUME(&env->locals[index] != NULL);
		return &env->locals[index];
	}
	return jb_shared_entry(reference, JB_TICKET_GLOBAL);
}

/*
 * The functions that resolve a ticket report misuse, calling the ticket by its `role`, such as "the array". Their
 * results are borrowed.
 */

bool jb_resolve_slowly(jb_env *env, jobject reference, const char *role, jb_object **object);
jb_object *jb_require_slowly(jb_env *env, jobject reference, const char *role);

/* For a reference that may be null. Returns false after misuse. */
static zend_always_inline bool jb_resolve(jb_env *env, jobject reference, const char *role, jb_object **object)
{
	const jb_entry *entry = jb_strong_entry(env, reference);

	if (EXPECTED(entry)) {
		*object = entry->object;
		return true;
	}
	return jb_resolve_slowly(env, reference, role, object);
}

static zend_always_inline jb_object *jb_require(jb_env *env, jobject reference, const char *role)
{
	const jb_entry *entry = jb_strong_entry(env, reference);
	return EXPECTED(entry) ? entry->object : jb_require_slowly(env, reference, role);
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

ZEND_COLD void jb_wrong_id(jb_env *env, const void *id, jb_ticket_kind kind);

/* The jb_method or jb_field, according to `kind`. */
static zend_always_inline void *jb_require_member(jb_env *env, const void *id, jb_ticket_kind kind)
{
	jb_hosted_member *member = jb_member_by_id(id, kind);

	if (UNEXPECTED(!member)) {
		jb_wrong_id(env, id, kind);
	}
	return member;
}

/* Reports nothing: NULL for whatever is not a live reference to an object. */
jb_object *jb_peek(const jb_env *env, jobject reference);

/* Follows a change of `capacity` or `watched`. */
void jb_locals_set_fast_call_limit(jb_env *env);

/* Makes room for `count` more local references. Needs no lock. */
bool jb_locals_grow(jb_env *env, uint32_t count);

static zend_always_inline bool jb_locals_reserve(jb_env *env, uint32_t count)
{
	return EXPECTED(env->capacity - env->top >= count) || jb_locals_grow(env, count);
}

/* Fills the next entry, for which there must be room. Needs no lock. */
static zend_always_inline jobject jb_local_push(jb_env *env, jb_object *object, jb_ticket_kind kind)
{
	uint32_t index = env->top++;
	uintptr_t ticket = jb_ticket_make(&env->serial, index, kind);

	env->locals[index] = (jb_entry){.ticket = ticket, .object = object};
	return (jobject) ticket;
}

/* A local reference that takes over a count; NULL for NULL. The collector may run, so this comes last. */
jobject jb_local_adopt(jb_env *env, jb_object *object);

static zend_always_inline jobject jb_local_new(jb_env *env, jb_object *object)
{
	return jb_local_adopt(env, jb_retain(object));
}

static zend_always_inline void jb_entry_release(const jb_entry *local)
{
	if (jb_ticket_kind_of((void *) local->ticket) == JB_TICKET_LOCAL) {
		ZEND_ASSUME(local->object != NULL);
		jb_release(local->object);
	}
}

/* Deletes the local references from entry `top` upward. */
static zend_always_inline void jb_locals_drop(jb_env *env, uint32_t top)
{
	const jb_entry *locals = env->locals;
	uint32_t next = env->top;

	env->top = top;
	while (next > top) {
		jb_entry_release(&locals[--next]);
	}
}

/* Where a call began, in its thread's local references. */
typedef struct {
	jb_frame frame;
	uint32_t top;
} jb_caller;

/* Deletes the local references of a call that has returned `result`, and gives a count of that if it is an object. */
static zend_always_inline jb_hosted_value jb_leave_frame(
	jb_env *env, const jb_caller *caller, jb_type type, jvalue result)
{
	jb_hosted_value value = JB_NOTHING;

	if (!env->pending && type == JB_TYPE_OBJECT) {
		env->function = "Returning";
		jb_resolve(env, result.l, "the result", &value.object);
		jb_retain(value.object);
	} else if (!env->pending && type != JB_TYPE_VOID) {
		value.primitive = jb_widen(type, result);
	}
	jb_locals_drop(env, caller->top);
	env->frame = caller->frame;
	return value;
}

/* Deletes them all, and frees their table. */
void jb_locals_free(jb_env *env);

/* Reports that there is no room. Returns false. */
ZEND_COLD bool jb_locals_exhausted(jb_env *env);

jobject jb_new_reference(jb_env *env, jobject reference, jb_ticket_kind kind);
void jb_delete_local(jb_env *env, jobject reference);
void jb_delete_shared(jb_env *env, jobject reference, jb_ticket_kind kind);
jint jb_ensure_local_capacity(jb_env *env, jint capacity);
jint jb_push_local_frame(jb_env *env, jint capacity);
jobject jb_pop_local_frame(jb_env *env, jobject result);
jboolean jb_is_same_object(jb_env *env, jobject first, jobject second);
jobjectRefType jb_reference_type(jb_env *env, jobject reference);

#endif
