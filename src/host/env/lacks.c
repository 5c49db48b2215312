#include "host/env/lacks.h"

#include "host/classes/routine.h"
#include "host/classes/string.h"
#include "host/env/errors.h"
#include "host/env/exceptions.h"
#include "java/text/mangle.h"

#define UNSATISFIED "java/lang/UnsatisfiedLinkError"

/* Causes may form a ring. */
#define MOST_CAUSES 8

jb_field *jb_lack_field;

jb_lack jb_lack_of(jb_object *throwable)
{
	return (jb_lack) jb_instance_slot(throwable, jb_lack_field)->i;
}

jb_object *jb_lack_behind(jb_object *throwable)
{
	for (int i = 0; i < MOST_CAUSES && throwable && jb_is_instance(throwable, jb_core.throwable); i++) {
		if (jb_lack_of(throwable) != JB_LACK_NONE) {
			return throwable;
		}
		throwable = jb_instance_slot(throwable, jb_cause_field)->object;
	}
	return NULL;
}

bool jb_lack_mark(jb_env *env, jb_lack lack)
{
	jb_instance_slot(env->pending, jb_lack_field)->j = lack;
	return false;
}

bool jb_lack_class(jb_env *env, const char *name)
{
	jb_env_throw(env, "java/lang/NoClassDefFoundError", "%s", name);
	return jb_lack_mark(env, JB_LACK_CLASS);
}

static bool throw_text(jb_env *env, jb_lack lack, smart_string *text)
{
	jb_env_throw(env, UNSATISFIED, "%s", text->c);
	smart_string_free_ex(text, true);
	return jb_lack_mark(env, lack);
}

static void append_registration(smart_string *text, const jb_method *method)
{
	jb_append_format(text, "jnibridge_register_natives('%s', ['%s%s' => function ($self",
		method->member.owner->java_name, method->member.name, method->member.descriptor);
	for (uint32_t i = 1; i <= method->parameter_count; i++) {
		jb_append_format(text, ", $argument%u", i);
	}
	jb_append_text(text, ") { ... }])");
}

/* The innermost method of a library that is running, and the method of the JDK that it has called. Each may be NULL. */
static const jb_method *find_needer(const jb_env *env, const jb_method **called)
{
	const jb_method *native = env->frame.method;

	*called = NULL;
	for (const jb_activation *each = env->activation; each && !native; each = each->caller) {
		const jb_method *method = each->routine->method;
		if (!jb_class_is_jdk(method->member.owner) && !method->member.owner->is_generated) {
			return method;
		}
		*called = jb_class_is_host_own(method->member.owner) ? *called : method;
		native = each->native_caller;
	}
	return native && native->member.owner ? native : NULL;
}

/* `lacking` is the method that is lacked, if it is one. */
static bool throw_for_jdk(jb_env *env, const char *what, const jb_method *lacking)
{
	const jb_method *called;
	const jb_method *needer = find_needer(env, &called);
	const jb_method *replaceable = called ? called : lacking;
	smart_string text = {0};

	jb_append_format(&text, "The host lacks %s", what);
	if (needer || called) {
		jb_append_format(&text, ", which " JB_METHOD_FORMAT " needs", JB_METHOD_PARTS(needer ? needer : called));
	}
	if (needer && called) {
		jb_append_format(&text, " for " JB_METHOD_FORMAT, JB_METHOD_PARTS(called));
	}
	replaceable = replaceable ? replaceable : needer;
	if (replaceable && strcmp(replaceable->member.name, JB_INITIALIZER) != 0) {
		jb_append_text(&text, ". Supply a closure with ");
		append_registration(&text, replaceable);
	} else {
		jb_append_text(&text, ". Bind a closure to a method that calls for it, with jnibridge_register_natives()");
	}
	jb_append_text(&text, ", or run the library on a JVM, with jnibridge_jvm_start()");
	return throw_text(env, JB_LACK_JDK, &text);
}

bool jb_lack_jdk(jb_env *env, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	char *what = jb_format_va(format, arguments);
	va_end(arguments);
	throw_for_jdk(env, what, NULL);
	free(what);
	return false;
}

static void append_reason(smart_string *text, const jb_method *method)
{
	if (method->member.flags & JB_ACC_NATIVE) {
		smart_string symbol = {0};
		jb_mangle(&symbol, method->member.owner->name, method->member.name, NULL);
		jb_append_format(text, "no loaded library registers it or exports %.*s", (int) symbol.len, symbol.c);
		smart_string_free_ex(&symbol, true);
	} else if (method->member.flags & JB_ACC_ABSTRACT) {
		jb_append_text(text, "it is abstract");
	} else {
		jb_append_text(text, "the host has no class file for it");
	}
}

bool jb_lack_method(jb_env *env, const jb_method *method)
{
	const jb_class *owner = method->member.owner;
	bool is_abstract = (method->member.flags & JB_ACC_ABSTRACT) != 0;
	smart_string text = {0};

	if (is_abstract && env->activation && !env->frame.method) {
		return jb_env_throw(env, "java/lang/AbstractMethodError",
			JB_METHOD_FORMAT " has no implementation in the receiver's class", JB_METHOD_PARTS(method));
	}
	jb_append_format(&text, JB_METHOD_FORMAT, JB_METHOD_PARTS(method));
	if (jb_class_is_jdk(owner) && !is_abstract && !(method->member.flags & JB_ACC_NATIVE)) {
		throw_for_jdk(env, text.c, method);
		smart_string_free_ex(&text, true);
		return false;
	}
	jb_append_text(&text, " has no implementation: ");
	append_reason(&text, method);
	jb_append_text(&text, ". Supply one with ");
	append_registration(&text, method);
	if (method->is_constructor) {
		jb_append_text(&text, ", or make the object without a constructor, with jnibridge_alloc()");
	}
	return throw_text(env, JB_LACK_CODE, &text);
}

bool jb_lack_field_value(jb_env *env, const jb_field *field)
{
	const jb_class *owner = field->member.owner;
	smart_string text = {0};

	if (owner->origin == JB_ORIGIN_JDK) {
		return jb_lack_jdk(env, "the field %s.%s", owner->java_name, field->member.name);
	}
	jb_append_format(
		&text, "The field %s.%s has no value, since %s", owner->java_name, field->member.name, field->unset_because);
	return throw_text(env, JB_LACK_JDK, &text);
}

static void log_through_php(void *message)
{
	php_log_err(message);
}

void jb_env_log(jb_env *env, const char *message)
{
	char *line = jb_format("jnibridge: %s", message);

	jb_unlock();
	if (env->keeps_out_of_php || !jb_client.run(log_through_php, line)) {
		(void) fprintf(stderr, "%s\n", line);
	}
	jb_lock();
	free(line);
}

void jb_lack_report(jb_env *env)
{
	jb_lack lack = jb_lack_of(env->pending);
	const jb_string *message = jb_as_string(jb_instance_slot(env->pending, jb_message_field)->object);
	jb_error error = {0};

	if ((lack != JB_LACK_CODE && lack != JB_LACK_JDK) || !message) {
		return;
	}
	jb_fail(&error, JB_ERROR_LINK, "%s", message->utf);
	/* A library that does not look for exceptions may crash before PHP sees this one. */
	if (lack == JB_LACK_JDK && env->frame.method && !jb_env_has_error(env) && jb_env_keeper(env)) {
		jb_env_log(env, error.message);
	}
	jb_env_hand_over(jb_env_keeper(env), &error);
}
