#include "host/env/errors.h"

#include "host/env/exceptions.h"
#include "host/env/monitor.h"
#include "host/libraries/library.h"

void jb_env_hand_over(jb_env *keeper, jb_error *error)
{
	if (!keeper) {
		(void) fprintf(stderr, "jnibridge: %s\n", error->message);
	} else if (!keeper->failed) {
		keeper->error = *error;
		keeper->failed = true;
		*error = (jb_error){0};
		jb_monitors_wake_all();
	}
	jb_error_clear(error);
}

bool jb_env_record(jb_env *env, jb_error *error)
{
	const char *class_name = error->kind == JB_ERROR_JNI ? "java/lang/Error" : "java/lang/UnsatisfiedLinkError";

	jb_env_throw(env, class_name, "%s", error->message);
	jb_env_hand_over(jb_env_keeper(env), error);
	return false;
}

bool jb_env_fail(jb_env *env, jb_error_kind kind, const char *format, ...)
{
	jb_error error = {0};
	va_list arguments;

	va_start(arguments, format);
	jb_fail_va(&error, kind, format, arguments);
	va_end(arguments);
	return jb_env_record(env, &error);
}

void jb_env_append_place(const jb_env *env, jb_error *error)
{
	const jb_method *method = env->frame.method;

	if (method && method->member.owner) {
		jb_error_append(error, ", in " JB_METHOD_FORMAT, JB_METHOD_PARTS(method));
	} else if (method) {
		jb_error_append(error, ", in %s of %s", method->member.name, method->native.library->name);
	} else if (env->library) {
		jb_error_append(error, ", on a thread of %s", env->library->name);
	}
}

bool jb_misuse(jb_env *env, const char *format, ...)
{
	jb_error error = {0};
	va_list arguments;

	va_start(arguments, format);
	char *cause = jb_format_va(format, arguments);
	va_end(arguments);
	jb_fail(&error, JB_ERROR_JNI, "%s: %s", env->function, cause);
	free(cause);
	jb_env_append_place(env, &error);
	return jb_env_record(env, &error);
}
