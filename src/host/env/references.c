#include "host/env/references.h"

#include "host/env/errors.h"
#include "host/env/exceptions.h"
#include "host/env/objects.h"

#define INITIAL_LOCALS 512
#define FRAME_MARK (JB_NO_TICKET | JB_TICKET_FRAME)

static const char *const kind_names[] = {
	[JB_TICKET_LOCAL] = "a local reference",
	[JB_TICKET_GLOBAL] = "a global reference",
	[JB_TICKET_WEAK] = "a weak global reference",
	[JB_TICKET_ARGUMENT] = "a local reference",
	[JB_TICKET_METHOD] = "a method ID",
	[JB_TICKET_FIELD] = "a field ID",
};

static bool is_live(const jb_env *env, const void *ticket)
{
	jb_ticket_kind kind = jb_ticket_kind_of(ticket);
	return kind_names[kind] && (jb_strong_entry(env, (jobject) ticket) || jb_shared_entry(ticket, kind));
}

static bool wrong_ticket(jb_env *env, const void *ticket, const char *role, const char *expected)
{
	jb_ticket_kind kind = jb_ticket_kind_of(ticket);

	if (!ticket) {
		return jb_misuse(env, "%s is null", role);
	}
	if (is_live(env, ticket)) {
		return jb_misuse(env, "%s is %s, not %s", role, kind_names[kind], expected);
	}
	if (jb_ticket_is_local(ticket)) {
		return jb_misuse(
			env, "%s is a stale local reference (deleted, kept from an earlier call, or another thread's)", role);
	}
	if (kind == JB_TICKET_GLOBAL || kind == JB_TICKET_WEAK) {
		return jb_misuse(env, "%s is %s that has been deleted", role, kind_names[kind]);
	}
	return jb_misuse(env, "%s is not %s", role, expected);
}

bool jb_resolve_slowly(jb_env *env, jobject reference, const char *role, jb_object **object)
{
	const jb_entry *weak = jb_shared_entry(reference, JB_TICKET_WEAK);

	*object = weak ? weak->annex->object : NULL;
	return weak || !reference || wrong_ticket(env, reference, role, "a reference");
}

jb_object *jb_require_slowly(jb_env *env, jobject reference, const char *role)
{
	jb_object *object;

	if (jb_resolve_slowly(env, reference, role, &object) && !object) {
		jb_misuse(env, reference ? "%s is a weak reference to an object that has been freed" : "%s is null", role);
	}
	return object;
}

jb_object *jb_peek(const jb_env *env, jobject reference)
{
	const jb_entry *strong = jb_strong_entry(env, reference);
	const jb_entry *weak = jb_shared_entry(reference, JB_TICKET_WEAK);

	if (strong) {
		return strong->object;
	}
	return weak ? weak->annex->object : NULL;
}

void jb_wrong_object(jb_env *env, const jb_object *object, const char *role, const char *expected)
{
	jb_misuse(env, "%s is an instance of %s, not %s", role, object->class->java_name, expected);
}

void jb_wrong_id(jb_env *env, const void *id, jb_ticket_kind kind)
{
	const char *role = kind == JB_TICKET_METHOD ? "the method ID" : "the field ID";

	if (id && !is_live(env, id)) {
		jb_misuse(env, "%s is not valid", role);
	} else {
		wrong_ticket(env, id, role, kind_names[kind]);
	}
}

void jb_locals_set_fast_call_limit(jb_env *env)
{
	env->fast_call_limit = env->watched || env->capacity < JB_MAX_PARAMETERS ? 0 : env->capacity - JB_MAX_PARAMETERS;
}

bool jb_locals_grow(jb_env *env, uint32_t count)
{
	if (count > JB_MAX_LOCALS - env->top) {
		return false;
	}
	env->capacity = MIN(MAX(2 * env->top + count, INITIAL_LOCALS), JB_MAX_LOCALS);
	env->locals = safe_perealloc(env->locals, env->capacity, sizeof(jb_entry), 0, true);
	jb_locals_set_fast_call_limit(env);
	return true;
}

void jb_locals_free(jb_env *env)
{
	jb_locals_drop(env, 0);
	pefree(env->locals, true);
	env->locals = NULL;
	env->capacity = 0;
	env->fast_call_limit = 0;
}

bool jb_locals_exhausted(jb_env *env)
{
	return jb_env_throw(env, "java/lang/OutOfMemoryError", "more than %u local references", JB_MAX_LOCALS);
}

jobject jb_local_adopt(jb_env *env, jb_object *object)
{
	if (!object) {
		return NULL;
	}
	jb_collect_if_grown();
	if (env->frame.first_hole) {
		uint32_t index = env->frame.first_hole - 1;
		jb_entry *entry = &env->locals[index];
		env->frame.first_hole = entry->next_hole;
		*entry = (jb_entry){.ticket = jb_ticket_make(&env->serial, index, JB_TICKET_LOCAL), .object = object};
		return (jobject) entry->ticket;
	}
	if (!jb_locals_reserve(env, 1)) {
		jb_release(object);
		jb_locals_exhausted(env);
		return NULL;
	}
	return jb_local_push(env, object, JB_TICKET_LOCAL);
}

void jb_delete_local(jb_env *env, jobject reference)
{
	jb_entry *entry = jb_ticket_is_local(reference) ? jb_strong_entry(env, reference) : NULL;
	uint32_t index = jb_ticket_index(reference);

	if (!entry) {
		if (reference) {
			wrong_ticket(env, reference, "the reference", kind_names[JB_TICKET_LOCAL]);
		}
		return;
	}
	jb_entry_release(entry);
	entry->ticket = JB_NO_TICKET;
	if (index < env->frame.base) {
		return;
	}
	if (index + 1 == env->top) {
		env->top--;
	} else {
		entry->next_hole = env->frame.first_hole;
		env->frame.first_hole = index + 1;
	}
}

jobject jb_new_reference(jb_env *env, jobject reference, jb_ticket_kind kind)
{
	jb_object *object;

	if (!jb_resolve(env, reference, "the reference", &object) || !object) {
		return NULL;
	}
	if (kind == JB_TICKET_LOCAL) {
		return jb_local_new(env, object);
	}
	if (jb_tickets_are_used_up()) {
		jb_env_throw(env, "java/lang/OutOfMemoryError", "more than %u global references", JB_MAX_SHARED_REFERENCES);
		return NULL;
	}
	if (kind == JB_TICKET_GLOBAL) {
		return jb_ticket_add(kind, jb_retain(object));
	}
	jb_annex *annex = jb_annex_of(object);
	annex->weak_references++;
	return jb_ticket_add(kind, annex);
}

void jb_delete_shared(jb_env *env, jobject reference, jb_ticket_kind kind)
{
	jb_entry *entry = jb_shared_entry(reference, kind);

	if (!entry) {
		if (reference) {
			wrong_ticket(env, reference, "the reference", kind_names[kind]);
		}
		return;
	}
	if (kind == JB_TICKET_GLOBAL) {
		jb_release(entry->object);
	} else {
		jb_annex_drop_weak_reference(entry->annex);
	}
	jb_ticket_remove(reference);
}

jint jb_ensure_local_capacity(jb_env *env, jint capacity)
{
	/* The room itself is made when it is used. */
	if (capacity < 0 || (uint32_t) capacity >= JB_MAX_LOCALS - env->top) {
		jb_env_throw(env, "java/lang/OutOfMemoryError", "cannot make room for %d local references", (int) capacity);
		return JNI_ERR;
	}
	return JNI_OK;
}

jint jb_push_local_frame(jb_env *env, jint capacity)
{
	if (jb_ensure_local_capacity(env, capacity) != JNI_OK || !jb_locals_reserve(env, 1)) {
		return JNI_ERR;
	}
	env->locals[env->top++] = (jb_entry){.ticket = FRAME_MARK, .outer = {env->frame.base, env->frame.first_hole}};
	env->frame.base = env->top;
	env->frame.first_hole = 0;
	return JNI_OK;
}

jobject jb_pop_local_frame(jb_env *env, jobject result)
{
	uint32_t base = env->frame.base;
	jb_object *object;

	if (base == 0 || env->locals[base - 1].ticket != FRAME_MARK) {
		jb_misuse(env, "there is no matching PushLocalFrame");
		return NULL;
	}
	jb_resolve(env, result, "the result", &object);
	jb_retain(object);
	env->frame.base = env->locals[base - 1].outer.base;
	env->frame.first_hole = env->locals[base - 1].outer.first_hole;
	jb_locals_drop(env, base - 1);
	return jb_local_adopt(env, object);
}

jboolean jb_is_same_object(jb_env *env, jobject first, jobject second)
{
	jb_object *first_object;
	jb_object *second_object;

	return jb_resolve(env, first, "the first reference", &first_object)
		&& jb_resolve(env, second, "the second reference", &second_object) && first_object == second_object;
}

jobjectRefType jb_reference_type(jb_env *env, jobject reference)
{
	if (jb_strong_entry(env, reference)) {
		return jb_ticket_is_local(reference) ? JNILocalRefType : JNIGlobalRefType;
	}
	return jb_shared_entry(reference, JB_TICKET_WEAK) ? JNIWeakGlobalRefType : JNIInvalidRefType;
}
