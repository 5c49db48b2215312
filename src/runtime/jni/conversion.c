#include "runtime/jni/conversion.h"

#include "runtime/jni/accessors.h"
#include "runtime/jni/handles.h"
#include "runtime/jni/members.h"

/* valueOf() never waits, so the PHP lock is kept. */
static jobject box(jb_connection *connection, const jb_value *value)
{
	jb_jni_member *boxer = jb_jni_boxer(connection, value->kind);
	jvalue boxed;

	if (!boxer
		|| !boxer->target.invoke(
			jb_jni_env(connection), &boxer->target, boxer->target.owner, &value->primitive, &boxed)) {
		return NULL;
	}
	return boxed.l;
}

bool jb_jni_make_object(jb_jni_frame *frame, const jb_value *value, jvalue *result)
{
	jb_connection *connection = frame->connection;
	const jb_provider *provider = jb_provider_of(connection);
	JNIEnv *env = jb_jni_env(connection);
	const zend_string *text = value->text;
	jb_text_survey survey;

	result->l = NULL;
	if (value->kind == JB_VALUE_NULL) {
		return true;
	}
	if (value->kind < JB_PRIMITIVE_COUNT) {
		result->l = box(connection, value);
	} else if (value->kind == JB_VALUE_TEXT && jb_check_text(text, &survey, &connection->failure.error)) {
		result->l = provider->new_string(env, ZSTR_VAL(text), ZSTR_LEN(text), survey);
	} else if (value->kind == JB_VALUE_BYTES && jb_check_length(text, &connection->failure.error)) {
		result->l = provider->lend_bytes(env, ZSTR_VAL(text), ZSTR_LEN(text));
	}
	return jb_jni_keep(frame, result->l, value->kind == JB_VALUE_BYTES) != NULL;
}

static bool read_text(jb_connection *connection, jstring string, jb_value *result)
{
	result->kind = JB_VALUE_TEXT;
	result->text = jb_provider_of(connection)->read_string(jb_jni_env(connection), string);
	return result->text != NULL;
}

/* Reading the field takes a fraction of the time of calling intValue(). */
static bool unbox(JNIEnv *env, jb_jni_class *class, jobject object, jb_value *result)
{
	if (UNEXPECTED(!class->boxed_field)) {
		const char descriptor[] = {jb_types[class->boxed].descriptor, '\0'};
		class->boxed_field = (*env)->GetFieldID(env, class->description.reference, "value", descriptor);
		if (!class->boxed_field) {
			return false;
		}
	}
	result->kind = class->boxed;
	result->primitive = jb_field_get(env, class->boxed, object, class->boxed_field, false);
	return true;
}

static zend_always_inline bool hold(jb_connection *connection, jobject object, unsigned how, jb_value *result)
{
	result->kind = JB_VALUE_OBJECT;
	result->object = jb_jni_handle_for(connection, object, how);
	return result->object != NULL;
}

bool jb_jni_object_to_value(
	jb_connection *connection, jb_jni_type *type, jobject object, bool is_taken, jb_want want, jb_value *result)
{
	JNIEnv *env = jb_jni_env(connection);
	unsigned taking = is_taken ? JB_JNI_TAKING : 0;
	bool converted = true;

	*result = JB_NULL_VALUE;
	if (!object) {
		return true;
	}
	if (want == JB_WANT_HANDLE) {
		return hold(connection, object, taking, result);
	}
	if (want == JB_WANT_VALUE && type->is_string) {
		converted = read_text(connection, object, result);
	} else if (want != JB_WANT_NOTHING) {
		result->class = jb_jni_class_of(connection, type, object);
		jb_jni_class *class = EXPECTED(result->class) ? jb_jni_class_at(connection, result->class) : NULL;
		if (class && (want == JB_WANT_OBJECT || (!class->is_string && class->boxed == JB_TYPE_OBJECT))) {
			return hold(connection, object, class->handle_kind | taking, result);
		}
		converted =
			class && (class->is_string ? read_text(connection, object, result) : unbox(env, class, object, result));
	}
	if (is_taken) {
		(*env)->DeleteLocalRef(env, object);
	}
	return converted;
}

void jb_jni_drop_value(jb_connection *connection, const jb_value *value)
{
	if (value->kind == JB_VALUE_TEXT) {
		zend_string_release(value->text);
	} else if (value->kind == JB_VALUE_OBJECT && --value->object->count == 0) {
		jb_jni_handle_free(connection, value->object);
	}
}
