#include "host/env/exceptions.h"

#include "host/calls/run.h"
#include "host/classes/loader.h"
#include "host/classes/string.h"
#include "host/classes/text.h"
#include "host/env/references.h"

/* Causes may form a ring. */
#define MAX_CAUSES 32

jb_field *jb_message_field;
jb_field *jb_cause_field;

static jb_object *new_throwable(jb_env *env, jb_class *class, const char *message)
{
	jb_object *text = message ? jb_string_of(message) : NULL;
	jb_object *throwable = jb_instance_new(class);

	jb_instance_slot(throwable, jb_message_field)->object = text;
	return throwable;
}

bool jb_env_throw(jb_env *env, const char *class_name, const char *format, ...)
{
	jb_error text = {0};

	if (format) {
		va_list arguments;
		va_start(arguments, format);
		jb_fail_va(&text, JB_ERROR_JNI, format, arguments);
		va_end(arguments);
	}
	jb_object *throwable = new_throwable(env, jb_jdk_class_named(class_name), text.message);
	jb_store(&env->pending, throwable);
	jb_error_clear(&text);
	return false;
}

/* Being thrown shows that a stand-in is an exception. */
static bool require_throwable(jb_env *env, jb_class *class)
{
	jb_class *root = class;

	if (jb_class_is_subtype(class, jb_core.throwable)) {
		return true;
	}
	while (root->superclass && root->superclass != jb_core.object) {
		root = root->superclass;
	}
	if (root->origin != JB_ORIGIN_STAND_IN) {
		return jb_misuse(env, "%s is not a Throwable", class->java_name);
	}
	root->superclass = jb_jdk_class_named("java/lang/Exception");
	jb_class_generation++;
	return true;
}

jint jb_throw_object(jb_env *env, jthrowable reference)
{
	jb_object *throwable = jb_require(env, reference, "the throwable");

	if (!throwable || !require_throwable(env, throwable->class)) {
		return JNI_ERR;
	}
	jb_store(&env->pending, jb_retain(throwable));
	return JNI_OK;
}

jint jb_throw_new(jb_env *env, jclass reference, const char *message)
{
	jb_class *class = jb_require_class(env, reference);

	if (!class || !require_throwable(env, class)) {
		return JNI_ERR;
	}
	jb_object *throwable = new_throwable(env, class, message);
	jb_method *constructor = jb_as_method(jb_member_declared(class, JB_CONSTRUCTOR, message ? "(Ljava/lang/String;)V" : "()V", 0));

	jb_store(&env->pending, NULL);
	if (constructor && constructor->bindings) {
		jvalue argument = {.l = jb_local_new(env, jb_instance_slot(throwable, jb_message_field)->object)};
		jb_method_run(env, constructor, throwable, &argument);
		jb_delete_local(env, argument.l);
	}
	if (env->pending) {
		jb_release(throwable);
		return JNI_ERR;
	}
	env->pending = throwable;
	return JNI_OK;
}

void jb_append_throwable(smart_string *text, jb_object *throwable)
{
	const jb_string *message = jb_as_string(jb_instance_slot(throwable, jb_message_field)->object);

	jb_append_text(text, throwable->class->java_name);
	if (message) {
		jb_append_text(text, ": ");
		jb_append_text(text, message->utf);
	}
}

void jb_print_throwable(const char *prefix, jb_object *throwable)
{
	smart_string text = {0};

	for (int i = 0; i < MAX_CAUSES && throwable && jb_is_instance(throwable, jb_core.throwable); i++) {
		jb_append_text(&text, i == 0 ? prefix : "Caused by: ");
		jb_append_throwable(&text, throwable);
		jb_append_text(&text, "\n");
		throwable = jb_instance_slot(throwable, jb_cause_field)->object;
	}
	char *utf8 = safe_pemalloc(text.len, 3, 1, true);
	(void) fwrite(utf8, 1, jb_text_to_utf8(text.c, text.len, utf8), stderr);
	pefree(utf8, true);
	smart_string_free_ex(&text, true);
}

void jb_describe_exception(jb_env *env)
{
	if (env->pending) {
		jb_print_throwable("Exception in native code: ", env->pending);
		jb_store(&env->pending, NULL);
	}
}
