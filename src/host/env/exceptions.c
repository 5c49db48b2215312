#include "host/env/exceptions.h"

#include "host/classes/loader.h"
#include "host/classes/string.h"
#include "host/env/stack_trace.h"

/* Causes may form a ring. */
#define MAX_CAUSES 32

jb_field *jb_message_field;
jb_field *jb_cause_field;

jb_object *jb_exception_new(const jb_env *env, jb_class *class, const char *message)
{
	jb_object *text = message ? jb_string_of(message) : NULL;
	jb_object *throwable = jb_instance_new(class);

	jb_instance_slot(throwable, jb_message_field)->object = text;
	jb_stack_trace_fill(env, throwable);
	return throwable;
}

bool jb_env_throw(jb_env *env, const char *class_name, const char *format, ...)
{
	char *message = NULL;

	if (format) {
		va_list arguments;
		va_start(arguments, format);
		message = jb_format_va(format, arguments);
		va_end(arguments);
	}
	jb_store(&env->pending, jb_exception_new(env, jb_jdk_class_named(class_name), message));
	free(message);
	return false;
}

void jb_append_exception_text(smart_string *text, const jb_object *throwable, jb_object *message)
{
	const jb_string *string = jb_as_string(message);
	jb_append_format(text, "%s%s%s", throwable->class->java_name, string ? ": " : "", string ? string->utf : "");
}

void jb_append_throwable(smart_string *text, jb_object *throwable)
{
	jb_append_exception_text(text, throwable, jb_instance_slot(throwable, jb_message_field)->object);
}

void jb_print_throwable(const char *prefix, jb_object *throwable)
{
	smart_string text = {0};

	for (int i = 0; i < MAX_CAUSES && throwable && jb_is_instance(throwable, jb_core.throwable); i++) {
		jb_append_text(&text, i == 0 ? prefix : "Caused by: ");
		jb_append_throwable(&text, throwable);
		jb_append_text(&text, "\n");
		jb_append_stack_trace(&text, throwable);
		throwable = jb_instance_slot(throwable, jb_cause_field)->object;
	}
	char *utf8 = safe_pemalloc(text.len, 3, 1, true);
	(void) fwrite(utf8, 1, jb_text_to_utf8(text.c, text.len, utf8), stderr);
	pefree(utf8, true);
	smart_string_free_ex(&text, true);
}
