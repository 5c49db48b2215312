#include "runtime/jni/objects.h"

#include "runtime/jni/accessors.h"
#include "runtime/jni/conversion.h"
#include "runtime/jni/failures.h"
#include "runtime/jni/handles.h"
#include "runtime/jni/members.h"

static zend_always_inline bool get_field(
	jb_connection *connection, jb_jni_member *field, jb_handle *receiver, jb_want want, jb_value *result)
{
	JNIEnv *env = jb_jni_env(connection);

	result->primitive = jb_field_get(
		env, field->result.type, jb_jni_receiver(field, receiver), (jfieldID) field->target.id, field->is_static);
	/* A static field may have no value to give. */
	if (field->is_static && (*env)->ExceptionCheck(env)) {
		return jb_jni_fail(connection);
	}
	return jb_jni_take_value(connection, &field->result, want, result) || jb_jni_fail(connection);
}

static zend_never_inline bool get_pinned_field(
	jb_connection *connection, jb_jni_member *field, jb_want want, jb_value *result)
{
	jb_jni_frame frame = JB_JNI_FRAME(connection);

	if (!jb_jni_pin(&frame, field->class_to_pin)) {
		return jb_jni_fail(connection);
	}
	bool read = get_field(connection, field, NULL, want, result);
	jb_jni_close(&frame);
	return read;
}

bool jb_jni_get_field(jb_connection *connection, jb_target *target, jb_handle *receiver, jb_want want, jb_value *result)
{
	jb_jni_member *field = (jb_jni_member *) target;

	if (UNEXPECTED(field->class_to_pin)) {
		return get_pinned_field(connection, field, want, result);
	}
	return get_field(connection, field, receiver, want, result);
}

bool jb_jni_set_field(jb_connection *connection, jb_target *target, jb_handle *receiver, const jb_value *value)
{
	const jb_jni_member *field = (const jb_jni_member *) target;
	jb_jni_frame frame = JB_JNI_FRAME(connection);
	jvalue converted;

	if (UNEXPECTED(field->class_to_pin) && !jb_jni_pin(&frame, field->class_to_pin)) {
		return jb_jni_fail(connection);
	}
	if (!jb_jni_from_value(&frame, field->result.type, value, &converted)) {
		jb_jni_close(&frame);
		return jb_jni_fail(connection);
	}
	jb_field_set(jb_jni_env(connection), field->result.type, jb_jni_receiver(field, receiver),
		(jfieldID) field->target.id, field->is_static, converted);
	jb_jni_close(&frame);
	return true;
}

/* For a local reference that JNI has just made, or failed to. */
static bool take_new(jb_connection *connection, jb_class_id class, jobject local, jb_handle **object)
{
	*object = jb_jni_handle_for(connection, local, jb_jni_class_at(connection, class)->handle_kind | JB_JNI_TAKING);
	return *object || jb_jni_fail(connection);
}

bool jb_jni_allocate(jb_connection *connection, jb_class_id id, jb_handle **object)
{
	JNIEnv *env = jb_jni_env(connection);
	jb_jni_frame frame = JB_JNI_FRAME(connection);
	jobject local = jb_jni_pin(&frame, id) ? (*env)->AllocObject(env, jb_jni_class_reference(connection, id)) : NULL;

	jb_jni_close(&frame);
	return take_new(connection, id, local, object);
}

bool jb_jni_class_object(jb_connection *connection, jb_class_id id, jb_handle **object)
{
	jb_jni_frame frame = JB_JNI_FRAME(connection);
	jclass class = jb_jni_pin(&frame, id) ? jb_jni_class_reference(connection, id) : NULL;

	*object = jb_jni_handle_for(connection, class, JB_JNI_INTERNED);
	jb_jni_close(&frame);
	return *object || jb_jni_fail(connection);
}

bool jb_jni_convert(jb_connection *connection, const jb_value *value, jb_want want, jb_value *result)
{
	jb_jni_type type = {.type = JB_TYPE_OBJECT, .descriptor = "Ljava/lang/Object;"};
	jb_jni_frame frame = JB_JNI_FRAME(connection);
	jvalue object;
	bool converted = jb_jni_from_value(&frame, JB_TYPE_OBJECT, value, &object)
		&& jb_jni_object_to_value(connection, &type, object.l, false, want, result);

	jb_jni_close(&frame);
	return converted || jb_jni_fail(connection);
}

bool jb_jni_read_units(jb_connection *connection, jb_handle *string, zend_string **units)
{
	JNIEnv *env = jb_jni_env(connection);
	jsize count = (*env)->GetStringLength(env, JB_REFERENCE_OF(string));

	*units = zend_string_safe_alloc(count, sizeof(jchar), 0, false);
	(*env)->GetStringRegion(env, JB_REFERENCE_OF(string), 0, count, (jchar *) ZSTR_VAL(*units));
	return true;
}

bool jb_jni_identity(jb_connection *connection, jb_handle *object, uint64_t *identity)
{
	*identity = jb_provider_of(connection)->identity(jb_jni_env(connection), JB_REFERENCE_OF(object));
	return true;
}

bool jb_jni_is_same(jb_connection *connection, jb_handle *left, jb_handle *right, bool *answer)
{
	JNIEnv *env = jb_jni_env(connection);

	*answer = (*env)->IsSameObject(env, JB_REFERENCE_OF(left), right ? JB_REFERENCE_OF(right) : NULL);
	return true;
}

bool jb_jni_watch(jb_connection *connection, jb_handle *object, jb_handle **weak)
{
	*weak = jb_jni_handle_for(connection, JB_REFERENCE_OF(object), JB_JNI_WEAK);
	return *weak || jb_jni_fail(connection);
}

bool jb_jni_revive(jb_connection *connection, jb_handle *weak, jb_handle **object)
{
	*object = jb_jni_handle_for(connection, JB_REFERENCE_OF(weak), 0);
	return *object || jb_jni_check(connection);
}

static jarray new_object_array(jb_connection *connection, jb_class_id element_class, jsize length)
{
	JNIEnv *env = jb_jni_env(connection);
	jb_jni_frame frame = JB_JNI_FRAME(connection);

	if (!jb_jni_pin(&frame, element_class)) {
		return NULL;
	}
	jarray array = (*env)->NewObjectArray(env, length, jb_jni_class_reference(connection, element_class), NULL);
	jb_jni_close(&frame);
	return array;
}

bool jb_jni_new_array(
	jb_connection *connection, jb_class_id type, jb_class_id element_class, jsize length, jb_handle **array)
{
	JNIEnv *env = jb_jni_env(connection);
	jarray local = element_class ? new_object_array(connection, element_class, length)
								 : jb_region_new_array(env, jb_jni_class_at(connection, type)->element.type, length);

	return take_new(connection, type, local, array);
}

bool jb_jni_length(jb_connection *connection, jb_handle *array, jsize *length)
{
	JNIEnv *env = jb_jni_env(connection);

	*length = (*env)->GetArrayLength(env, JB_REFERENCE_OF(array));
	return true;
}

bool jb_jni_get_element(
	jb_connection *connection, jb_class_id type, jb_handle *array, jsize index, jb_want want, jb_value *result)
{
	JNIEnv *env = jb_jni_env(connection);

	result->primitive.l = (*env)->GetObjectArrayElement(env, JB_REFERENCE_OF(array), index);
	return jb_jni_take_value(connection, &jb_jni_class_at(connection, type)->element, want, result)
		|| jb_jni_fail(connection);
}

bool jb_jni_set_element(jb_connection *connection, jb_handle *array, jsize index, const jb_value *value)
{
	JNIEnv *env = jb_jni_env(connection);
	jb_jni_frame frame = JB_JNI_FRAME(connection);
	jvalue element;

	if (!jb_jni_from_value(&frame, JB_TYPE_OBJECT, value, &element)) {
		return jb_jni_fail(connection);
	}
	(*env)->SetObjectArrayElement(env, JB_REFERENCE_OF(array), index, element.l);
	jb_jni_close(&frame);
	return !(*env)->ExceptionCheck(env) || jb_jni_fail(connection);
}

bool jb_jni_read_region(
	jb_connection *connection, jb_type element, jb_handle *array, jsize start, jsize count, void *to)
{
	jb_region_get(jb_jni_env(connection), element, JB_REFERENCE_OF(array), start, count, to);
	return true;
}

bool jb_jni_write_region(
	jb_connection *connection, jb_type element, jb_handle *array, jsize start, jsize count, const void *from)
{
	JNIEnv *env = jb_jni_env(connection);

	jb_region_set(env, element, JB_REFERENCE_OF(array), start, count, from);
	/* Lent bytes are copied first, for which there may be no room. */
	return element != JB_TYPE_BYTE || !(*env)->ExceptionCheck(env) || jb_jni_fail(connection);
}

bool jb_jni_measure_buffer(jb_connection *connection, jb_handle *buffer, jlong *capacity, uint64_t *end)
{
	JNIEnv *env = jb_jni_env(connection);
	uintptr_t address = (uintptr_t) (*env)->GetDirectBufferAddress(env, JB_REFERENCE_OF(buffer));

	*capacity = address ? (*env)->GetDirectBufferCapacity(env, JB_REFERENCE_OF(buffer)) : -1;
	*end = address ? address + *capacity : 0;
	return true;
}

bool jb_jni_read_buffer(jb_connection *connection, jb_handle *direct_buffer, jsize start, jsize count, void *to)
{
	JNIEnv *env = jb_jni_env(connection);

	memcpy(to, (const char *) (*env)->GetDirectBufferAddress(env, JB_REFERENCE_OF(direct_buffer)) + start, count);
	return true;
}
