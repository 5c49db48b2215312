#include "host/check/guarded_copy.h"

#include "host/classes/string.h"
#include "host/env/arrays.h"
#include "host/env/errors.h"
#include "host/env/references.h"
#include "host/heap/text_copy.h"

#define GUARD_SIZE 256
#define GUARD_BYTE 0xD5

typedef struct {
	jb_object *object; /* which the plain table has pinned */
	char *original;
	size_t size;
	uint32_t users; /* nested critical sections share a copy, as they would share the array */
	bool is_critical;
	const char *function;
	jb_env *env; /* whose call must release it; NULL if it may outlast that */
	uint32_t level;
	_Alignas(16) unsigned char block[];
} guarded_copy;

/* By the address of their data. */
static HashTable copies;

static unsigned char *data_of(guarded_copy *copy)
{
	return copy->block + GUARD_SIZE;
}

bool jb_guarded_copies_exist(void)
{
	return zend_hash_num_elements(jb_lazy_table(&copies)) > 0;
}

static size_t size_of(jb_object *object, const void *original)
{
	const jb_string *string = jb_as_string(object);

	if (!string) {
		return jb_array_size((const jb_array *) object);
	}
	return original == string->utf ? string->utf_length + 1 : (object->length + (size_t) 1) * sizeof(jchar);
}

static guarded_copy *open_critical_copy(const jb_env *env, const void *original)
{
	guarded_copy *copy;

	ZEND_HASH_REVERSE_FOREACH_PTR(jb_lazy_table(&copies), copy) {
		if (copy->is_critical && copy->env == env && copy->original == original) {
			return copy;
		}
	}
	ZEND_HASH_FOREACH_END();
	return NULL;
}

static guarded_copy *new_copy(jb_env *env, const jb_observation *call, void *original)
{
	jobject reference = JB_OPERAND_AS(jobject, call->operands[0]);
	jb_object *object = jb_peek(env, reference);
	size_t size = size_of(object, original);
	guarded_copy *copy = safe_pemalloc(1, size, sizeof(*copy) + (size_t) 2 * GUARD_SIZE, true);
	bool is_critical = (call->traits & JB_CRITICAL) != 0;
	bool may_outlast = !is_critical && !jb_ticket_is_local(reference);

	*copy = (guarded_copy){
		object, original, size, 0, is_critical, call->name, may_outlast ? NULL : env, env->watch.call.level};
	memset(copy->block, GUARD_BYTE, GUARD_SIZE);
	memcpy(data_of(copy), original, size);
	memset(data_of(copy) + size, GUARD_BYTE, GUARD_SIZE);
	env->watch.call.unreleased_pointers += !may_outlast;
	return zend_hash_index_add_new_ptr(jb_lazy_table(&copies), jb_address_key(data_of(copy)), copy);
}

void jb_guarded_copy_hand_out(jb_env *env, jb_observation *call)
{
	void *original = JB_OPERAND_AS(void *, call->result);
	jboolean *is_copy = JB_OPERAND_AS(jboolean *, call->operands[1]);
	jb_watched_call *native = &env->watch.call;
	guarded_copy *copy = NULL;

	if (!original) {
		return;
	}
	if ((call->traits & JB_CRITICAL) && native->critical_sections++ > 0) {
		copy = open_critical_copy(env, original);
	}
	copy = copy ? copy : new_copy(env, call, original);
	copy->users++;
	JB_OPERAND_AS(void *, call->result) = data_of(copy);
	if (is_copy) {
		*is_copy = JNI_TRUE;
	}
}

void jb_report_lost_write(jb_env *env)
{
	jb_misuse(env,
		"the array came from a PHP string, so what is written to it is lost; pass jnibridge_class('byte[]')->new()");
}

static bool is_intact(const unsigned char *guard)
{
	return guard[0] == GUARD_BYTE && memcmp(guard, guard + 1, GUARD_SIZE - 1) == 0;
}

static void inspect(jb_env *env, guarded_copy *copy)
{
	const jb_object *object = copy->object;
	bool is_string = object->class == jb_core.string;

	if (!is_intact(copy->block)) {
		jb_misuse(env, "the buffer was written before its start");
	} else if (!is_intact(data_of(copy) + copy->size)) {
		jb_misuse(env, "the buffer of %zu bytes was written past its end", copy->size);
	} else if (is_string && memcmp(data_of(copy), copy->original, copy->size) != 0) {
		jb_misuse(env, "the string's characters were written to");
	} else if (!is_string && ((const jb_array *) object)->lent
		&& memcmp(data_of(copy), copy->original, copy->size) != 0) {
		jb_report_lost_write(env);
	}
}

static void stop_waiting_for(guarded_copy *copy)
{
	if (copy->env && copy->env->watch.call.level == copy->level) {
		copy->env->watch.call.unreleased_pointers--;
	}
	copy->env = NULL;
}

/* A pointer that was acquired before checking began is the object's own, or a plain copy of its text. */
static bool is_own_pointer(jb_object *object, const void *pointer)
{
	const jb_string *string = jb_as_string(object);

	if (string && jb_is_text_copy(pointer)) {
		return true;
	}
	if (!object || object->pins == 0) {
		return false;
	}
	return string ? pointer == string->utf || pointer == string->units : pointer == ((jb_array *) object)->elements;
}

void jb_guarded_copy_take_back(jb_env *env, jb_observation *call)
{
	const void *pointer = JB_OPERAND_AS(void *, call->operands[1]);
	guarded_copy *copy = zend_hash_index_find_ptr(jb_lazy_table(&copies), jb_address_key(pointer));
	jb_object *object = jb_peek(env, JB_OPERAND_AS(jobject, call->operands[0]));
	jint mode = call->count > 2 ? JB_OPERAND_AS(jint, call->operands[2]) : JNI_ABORT;

	if (!copy || copy->object != object || copy->is_critical != ((call->traits & JB_CRITICAL) != 0)) {
		if (env->watch.checks && pointer && object && !is_own_pointer(object, pointer)) {
			jb_misuse(env, "the pointer did not come from this object and the matching Get function, or was released");
			JB_OPERAND_AS(void *, call->operands[1]) = NULL;
		}
		return;
	}
	if (mode != 0 && mode != JNI_COMMIT && mode != JNI_ABORT) {
		jb_misuse(env, "the mode %d is not 0, JNI_COMMIT or JNI_ABORT", (int) mode);
	}
	inspect(env, copy);
	if (mode != JNI_ABORT) {
		memcpy(copy->original, data_of(copy), copy->size);
	}
	JB_OPERAND_AS(void *, call->operands[1]) = copy->original;
	if (copy->is_critical && env->watch.call.critical_sections > 0) {
		env->watch.call.critical_sections--;
	}
	if ((mode != JNI_COMMIT || copy->is_critical) && --copy->users == 0) {
		stop_waiting_for(copy);
		zend_hash_index_del(jb_lazy_table(&copies), jb_address_key(pointer));
		pefree(copy, true);
	}
}

void jb_guarded_copies_keep(jb_env *env, const jb_object *object)
{
	guarded_copy *copy;

	if (!object || object->pins == 0) {
		return;
	}
	ZEND_HASH_FOREACH_PTR(jb_lazy_table(&copies), copy) {
		if (copy->object == object && copy->env == env) {
			stop_waiting_for(copy);
		}
	}
	ZEND_HASH_FOREACH_END();
}

const char *jb_guarded_copies_disown(jb_env *env, uint32_t level)
{
	const char *function = NULL;
	guarded_copy *copy;

	ZEND_HASH_FOREACH_PTR(jb_lazy_table(&copies), copy) {
		if (copy->env == env && copy->level >= level) {
			function = function ? function : copy->function;
			stop_waiting_for(copy);
		}
	}
	ZEND_HASH_FOREACH_END();
	return function;
}
