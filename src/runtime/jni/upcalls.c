#include "runtime/jni/upcalls.h"

#include "runtime/jni/conversion.h"
#include "runtime/jni/failures.h"
#include "runtime/jni/members.h"

/* The local references that it gains go with the native method's own frame. */
typedef struct {
	jb_upcall head;
	jobject receiver;
	const jvalue *arguments;
	jvalue result;
	jthrowable thrown;
} upcall;

jvalue jb_jni_upcall(JNIEnv *env, jb_callback_id callbacks, uint32_t index, jobject receiver, const jvalue *arguments)
{
	upcall call = {{(jb_attachment *) env, callbacks, index}, receiver, arguments, {.j = 0}, NULL};
	const jb_refusal *refusal = jb_client.upcall(&call.head);

	if (EXPECTED(!refusal && !call.thrown)) {
		return call.result;
	}
	(*env)->ExceptionClear(env);
	jclass type = refusal ? (*env)->FindClass(env, refusal->class_name) : NULL;
	if (type) {
		(*env)->ThrowNew(env, type, refusal->message);
	} else if (!refusal) {
		(*env)->Throw(env, call.thrown);
	}
	return (jvalue){.j = 0};
}

bool jb_jni_read_arguments(
	jb_connection *connection, jb_upcall *call, jb_target *target, jb_value *receiver, jb_value *arguments)
{
	jb_jni_member *method = (jb_jni_member *) target;
	const upcall *own = (const upcall *) call;
	uint32_t count = 0;

	for (; count < method->parameter_count; count++) {
		jb_jni_type *type = &method->parameters[count];
		arguments[count] = (jb_value){.primitive = own->arguments[count], .kind = type->type};
		if (type->type == JB_TYPE_OBJECT
			&& !jb_jni_object_to_value(
				connection, type, own->arguments[count].l, false, JB_WANT_VALUE, &arguments[count])) {
			break;
		}
	}
	if (count == method->parameter_count
		&& (!receiver
			|| jb_jni_object_to_value(connection, &method->receiver, own->receiver, false, JB_WANT_OBJECT, receiver))) {
		return true;
	}
	while (count > 0) {
		jb_jni_drop_value(connection, &arguments[--count]);
	}
	return jb_jni_fail(connection);
}

bool jb_jni_answer(jb_connection *connection, jb_upcall *call, jb_type type, const jb_value *value)
{
	upcall *own = (upcall *) call;

	if (type < JB_PRIMITIVE_COUNT) {
		own->result = value->primitive;
		return true;
	}
	JNIEnv *env = jb_jni_env(connection);
	jb_jni_frame frame = JB_JNI_FRAME(connection);
	jvalue object;
	if (!jb_jni_from_value(&frame, JB_TYPE_OBJECT, value, &object)) {
		return jb_jni_fail(connection);
	}
	/* A String or a box has a local reference of its own, which stays. */
	if (value->kind == JB_VALUE_OBJECT || value->kind == JB_VALUE_BYTES) {
		object.l = (*env)->NewLocalRef(env, object.l);
		jb_jni_close(&frame);
	}
	*(type == JB_TYPE_VOID ? &own->thrown : &own->result.l) = object.l;
	return true;
}
