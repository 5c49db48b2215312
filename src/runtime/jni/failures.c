#include "runtime/jni/failures.h"

#include "runtime/jni/conversion.h"
#include "runtime/jni/members.h"
#include "support/memory_limit.h"

static void forget_failure(jb_connection *connection)
{
	JNIEnv *env = jb_jni_env(connection);
	jb_error error = {0};

	(*env)->ExceptionClear(env);
	jb_provider_of(connection)->take_error(env, &error);
	jb_error_clear(&error);
}

/* A throwable's methods may themselves fail, not least when Java is out of memory. That reads as null. */
static bool ask(jb_connection *connection, jb_jni_method which, const jb_thrown *thrown, jb_value *answer)
{
	jb_jni_member *method = jb_jni_own_method(connection, which);

	if (method && jb_jni_invoke(connection, method, JB_REFERENCE_OF(thrown->throwable.object), NULL, &answer->primitive)
		&& jb_jni_take_value(connection, &method->result, JB_WANT_VALUE, answer)) {
		return true;
	}
	forget_failure(connection);
	*answer = JB_NULL_VALUE;
	return false;
}

/* Takes over the throwable. */
static jb_thrown *read_link(jb_connection *connection, jb_value throwable)
{
	jb_thrown *link = ecalloc(1, sizeof(*link));
	jb_value message;

	link->throwable = throwable;
	if (!ask(connection, JB_JNI_MESSAGE, link, &message)) {
		ask(connection, JB_JNI_OWN_MESSAGE, link, &message);
	}
	link->message = message.text;
	return link;
}

static bool is_in_chain(JNIEnv *env, const jb_thrown *link, const jb_handle *throwable)
{
	while (link && !(*env)->IsSameObject(env, JB_REFERENCE_OF(link->throwable.object), JB_REFERENCE_OF(throwable))) {
		link = link->cause;
	}
	return link != NULL;
}

static bool read_chain(jb_connection *connection, jthrowable throwable, jb_thrown **record)
{
	jb_jni_type type = {.type = JB_TYPE_OBJECT, .descriptor = "Ljava/lang/Throwable;"};
	jb_value next;

	if (!jb_jni_object_to_value(connection, &type, throwable, false, JB_WANT_OBJECT, &next)) {
		forget_failure(connection);
		return jb_fail(&connection->failure.error, JB_ERROR_JNI, JB_UNREADABLE_EXCEPTION);
	}
	jb_thrown *first = read_link(connection, next);
	jb_thrown *last = first;
	for (uint32_t count = 0; count < JB_MAX_CAUSES && ask(connection, JB_JNI_CAUSE, last, &next); count++) {
		if (next.kind != JB_VALUE_OBJECT || is_in_chain(jb_jni_env(connection), first, next.object)) {
			jb_jni_drop_value(connection, &next);
			break;
		}
		jb_memory_limit_poll();
		last = last->cause = read_link(connection, next);
	}
	*record = first;
	return true;
}

bool jb_jni_read_throwable(jb_connection *connection, jb_handle *throwable, jb_thrown **record)
{
	return read_chain(connection, JB_REFERENCE_OF(throwable), record);
}

bool jb_jni_check(jb_connection *connection)
{
	JNIEnv *env = jb_jni_env(connection);
	jb_failure *failure = &connection->failure;
	jb_jni_frame frame = JB_JNI_FRAME(connection);
	jthrowable pending = jb_jni_keep(&frame, (*env)->ExceptionOccurred(env), false);

	if (pending) {
		(*env)->ExceptionClear(env);
	}
	jb_provider_of(connection)->take_error(env, &failure->error);
	if (pending && !failure->error.kind) {
		read_chain(connection, pending, &failure->thrown);
	}
	jb_jni_close(&frame);
	return !pending && !failure->error.kind;
}

bool jb_jni_fail(jb_connection *connection)
{
	jb_jni_check(connection);
	return false;
}
