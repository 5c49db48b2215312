/* Members that are ready for use: those that the bridge prepares, and those that operations call for themselves. */

#ifndef JB_RUNTIME_JNI_MEMBERS_H
#define JB_RUNTIME_JNI_MEMBERS_H

#include "runtime/jni/types.h"

typedef struct jb_jni_member {
	jb_jni_target target; /* a field's id is here too */
	bool is_static; /* or a constructor */
	jb_class_id class_to_pin; /* its unloadable owner, if no receiver keeps that loaded; else 0 */
	uint32_t parameter_count;
	jb_jni_type result; /* or a field's type */
	jb_jni_type receiver;
	jb_jni_type parameters[];
} jb_jni_member;

jb_jni_member *jb_jni_member_new(jb_connection *connection, jb_class_id owner, const jb_member *listed, int use);

jb_jni_member *jb_jni_find_method(jb_connection *connection, jb_jni_method method);

static zend_always_inline jb_jni_member *jb_jni_own_method(jb_connection *connection, jb_jni_method method)
{
	jb_jni_member *found = jb_jni_state_of(connection)->methods[method];

	return EXPECTED(found != NULL) ? found : jb_jni_find_method(connection, method);
}

/* The valueOf() of a primitive's box. */
jb_jni_member *jb_jni_boxer(jb_connection *connection, jb_type primitive);

/* What JNI takes for a member's receiver: its class, if it is static or a constructor. */
static zend_always_inline jobject jb_jni_receiver(const jb_jni_member *member, const jb_handle *receiver)
{
	return member->is_static ? member->target.owner : JB_REFERENCE_OF(receiver);
}

/* Calls a method, letting go of the PHP lock meanwhile. An object in `result` is a new local reference. */
static zend_always_inline bool jb_jni_invoke(
	jb_connection *connection, jb_jni_member *method, jobject receiver, const jvalue *arguments, jvalue *result)
{
	JNIEnv *env = jb_jni_env(connection);
	void *unlocked = jb_jni_unlock(connection);
	bool returned = method->target.invoke(env, &method->target, receiver, arguments, result);

	if (EXPECTED(jb_jni_lock(unlocked))) {
		return returned;
	}
	if (returned && method->result.type == JB_TYPE_OBJECT) {
		(*env)->DeleteLocalRef(env, result->l);
	}
	return false;
}

#endif
