#include "runtime/jni/calls.h"

#include "runtime/jni/conversion.h"
#include "runtime/jni/failures.h"
#include "runtime/jni/members.h"
#include "support/memory_limit.h"

/* JNI promises this many local references without being asked. */
#define FREE_LOCAL_REFERENCES 16

#define FEW_PARAMETERS 6

/* Has Elements.like() give an argument the class that the collection has for it, and box it if it is a number. */
static zend_never_inline bool ask_collection(
	jb_jni_frame *frame, jobject collection, jobject subject, const jb_value *value, jvalue *result)
{
	jvalue arguments[] = {{.l = collection}, {.j = value->role}, {.l = subject}, value->primitive};
	jb_jni_method which = value->kind == JB_TYPE_LONG ? JB_JNI_LIKE_LONG : JB_JNI_LIKE_DOUBLE;

	if (value->kind != JB_TYPE_LONG && value->kind != JB_TYPE_DOUBLE) {
		which = JB_JNI_LIKE_OBJECT;
		if (!jb_jni_from_value(frame, JB_TYPE_OBJECT, value, &arguments[3])) {
			return false;
		}
	}
	jb_jni_member *like = jb_jni_own_method(frame->connection, which);
	if (!like || !jb_jni_invoke(frame->connection, like, like->target.owner, arguments, result)) {
		return false;
	}
	jb_jni_keep(frame, result->l, false);
	return true;
}

static zend_always_inline bool convert_arguments(
	jb_jni_frame *frame, const jb_jni_member *method, jobject receiver, const jb_value *values, jvalue *arguments)
{
	JNIEnv *env = jb_jni_env(frame->connection);
	jobject subject = NULL;

	if (UNEXPECTED(method->parameter_count > FREE_LOCAL_REFERENCES)
		&& (*env)->EnsureLocalCapacity(env, (jint) method->parameter_count) != JNI_OK) {
		return false;
	}
	for (uint32_t i = 0; i < method->parameter_count; i++) {
		bool converted = values[i].role == JB_ROLE_NONE
			? jb_jni_from_value(frame, method->parameters[i].type, &values[i], &arguments[i])
			: ask_collection(frame, method->is_static ? arguments[0].l : receiver, subject, &values[i], &arguments[i]);
		if (UNEXPECTED(!converted)) {
			return false;
		}
		subject = values[i].is_subject ? arguments[i].l : subject;
	}
	return true;
}

static zend_always_inline bool take_result(
	jb_connection *connection, jb_jni_member *method, jb_want want, jb_value *result)
{
	bool is_made = method->target.kind == JB_CALL_CONSTRUCTOR && want == JB_WANT_VALUE;

	return jb_jni_take_value(connection, &method->result, is_made ? JB_WANT_OBJECT : want, result);
}

/* Makes JNI's arguments of the values, in a frame, and calls the provider's invoker. */
static bool call_with_frame(jb_connection *connection, jb_target *target, jb_handle *receiver, const jb_value *values,
	jb_want want, jb_value *result)
{
	jb_jni_member *method = (jb_jni_member *) target;
	jobject self = jb_jni_receiver(method, receiver);
	jvalue *arguments = alloca(method->parameter_count * (sizeof(jvalue) + 2 * sizeof(jb_jni_local)));
	jb_jni_frame frame = {connection, (jb_jni_local *) (arguments + method->parameter_count), 0};
	bool returned = convert_arguments(&frame, method, self, values, arguments)
		&& jb_jni_invoke(connection, method, self, arguments, &result->primitive);

	/* Reading the result may bail out, and lent bytes must be back before then. */
	jb_jni_close(&frame);
	return (returned && take_result(connection, method, want, result)) || jb_jni_fail(connection);
}

/* The method's ID is good only while its class is loaded. */
static bool call_pinned(jb_connection *connection, jb_target *target, jb_handle *receiver, const jb_value *values,
	jb_want want, jb_value *result)
{
	jb_jni_frame frame = JB_JNI_FRAME(connection);

	if (!jb_jni_pin(&frame, ((jb_jni_member *) target)->class_to_pin)) {
		return jb_jni_fail(connection);
	}
	bool returned = call_with_frame(connection, target, receiver, values, want, result);
	jb_jni_close(&frame);
	return returned;
}

/* A few primitives need no frame. */
static bool call_with_primitives(jb_connection *connection, jb_target *target, jb_handle *receiver,
	const jb_value *values, jb_want want, jb_value *result)
{
	jb_jni_member *method = (jb_jni_member *) target;
	jvalue arguments[FEW_PARAMETERS];

	for (uint32_t i = 0; i < method->parameter_count; i++) {
		arguments[i] = values[i].primitive;
	}
	bool returned = jb_jni_invoke(connection, method, jb_jni_receiver(method, receiver), arguments, &result->primitive);
	return (returned && take_result(connection, method, want, result)) || jb_jni_fail(connection);
}

static zend_never_inline bool take_direct_object(jb_connection *connection, jb_jni_member *method, jb_value *result)
{
	const jb_slice *text = method->result.is_string ? (const jb_slice *) result->primitive.l : NULL;

	if (!text) {
		return jb_jni_take_value(connection, &method->result, JB_WANT_VALUE, result) || jb_jni_fail(connection);
	}
	jb_memory_limit_check(text->length);
	*result = JB_TEXT_VALUE(zend_string_init(text->bytes, text->length, false));
	return true;
}

bool jb_jni_call_directly(jb_connection *connection, jb_target *target, jb_handle *receiver, const jb_value *values,
	jb_want want, jb_value *result)
{
	jb_jni_member *method = (jb_jni_member *) target;
	JNIEnv *env = jb_jni_env(connection);
	void *unlocked = jb_jni_unlock(connection);
	jb_direct_outcome outcome = JB_DIRECT_DECLINED;

	if (EXPECTED(want == JB_WANT_VALUE)) {
		jobject self = jb_jni_receiver(method, receiver);
		outcome = method->target.invoke_direct(env, &method->target, self, values, &result->primitive);
	}

	if (UNEXPECTED(!jb_jni_lock(unlocked) || outcome == JB_DIRECT_FAILED)) {
		if (outcome == JB_DIRECT_RETURNED && method->result.type == JB_TYPE_OBJECT && !method->result.is_string) {
			(*env)->DeleteLocalRef(env, result->primitive.l);
		}
		return jb_jni_fail(connection);
	}
	if (UNEXPECTED(outcome == JB_DIRECT_DECLINED)) {
		return call_with_frame(connection, target, receiver, values, want, result);
	}
	result->kind = method->result.type;
	return method->result.type != JB_TYPE_OBJECT || take_direct_object(connection, method, result);
}

jb_call_operation *jb_jni_call_for(const jb_jni_member *method)
{
	bool takes_primitives = method->parameter_count <= FEW_PARAMETERS;

	for (uint32_t i = 0; i < method->parameter_count; i++) {
		takes_primitives &= method->parameters[i].type != JB_TYPE_OBJECT;
	}
	if (method->class_to_pin) {
		return call_pinned;
	}
	if (method->target.invoke_direct) {
		return jb_jni_call_directly;
	}
	return takes_primitives ? call_with_primitives : call_with_frame;
}

/* The calls that advance an iterator, in order. */
enum {
	HAS_NEXT,
	NEXT,
	KEY,
	VALUE,
	ITERATOR_CALLS,
};

/* Makes the first `count` calls, or only the first at the end, with the PHP lock let go once for them all. */
static zend_always_inline bool call_iterator(
	jb_jni_frame *frame, jobject iterator, int count, jb_jni_member **methods, jvalue *answers)
{
	JNIEnv *env = jb_jni_env(frame->connection);
	bool returned = true;

	for (int i = 0; i < count; i++) {
		methods[i] = jb_jni_own_method(frame->connection, JB_JNI_HAS_NEXT + i);
		if (UNEXPECTED(!methods[i])) {
			return false;
		}
	}
	void *unlocked = jb_jni_unlock(frame->connection);
	for (int i = 0; returned && i < count && (i == HAS_NEXT || answers[HAS_NEXT].z); i++) {
		returned = methods[i]->target.invoke(
			env, &methods[i]->target, i <= NEXT ? iterator : answers[NEXT].l, NULL, &answers[i]);
		jb_jni_keep(frame, returned && i != HAS_NEXT ? answers[i].l : NULL, false);
	}
	return jb_jni_lock(unlocked) && returned;
}

bool jb_jni_advance(jb_connection *connection, jb_handle *iterator, bool *has_next, jb_value *key, jb_value *value)
{
	jb_jni_frame frame = JB_JNI_FRAME(connection);
	jb_jni_member *methods[ITERATOR_CALLS];
	jvalue answers[ITERATOR_CALLS];
	int last = key ? VALUE : NEXT;
	bool read = call_iterator(&frame, JB_REFERENCE_OF(iterator), last + 1, methods, answers);

	*has_next = read && answers[HAS_NEXT].z;
	if (*has_next) {
		read = jb_jni_object_to_value(connection, &methods[last]->result, answers[last].l, false, JB_WANT_VALUE, value);
	}
	if (*has_next && read && key
		&& !jb_jni_object_to_value(connection, &methods[KEY]->result, answers[KEY].l, false, JB_WANT_VALUE, key)) {
		jb_jni_drop_value(connection, value);
		read = false;
	}
	jb_jni_close(&frame);
	return read || jb_jni_fail(connection);
}
