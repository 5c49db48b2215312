/* java.lang.Throwable, and the constructors of its family. There is no Java stack, and so no stack trace. */

#include "host/builtins/builtins.h"
#include "host/calls/run.h"
#include "host/env/exceptions.h"
#include "host/env/strings.h"

/* Any constructor of a Throwable: its first String is the message, and its first Throwable the cause. */
static jb_hosted_value construct(const jb_builtin_call *call)
{
	const jb_method *method = call->method;
	const char *type = method->member.descriptor + 1;
	jb_object *message = NULL;
	jb_object *cause = NULL;
	bool takes_message = false;

	for (uint32_t i = 0; i < method->parameter_count; i++, type = jb_descriptor_next(type)) {
		jb_object *object = method->parameters[i] == JB_TYPE_OBJECT ? call->arguments[i].object : NULL;
		if (object && !cause && jb_is_instance(object, jb_core.throwable)) {
			cause = object;
		} else if (!takes_message && (jb_starts_with(type, JB_STRING) || jb_as_string(object))) {
			message = (jb_object *) jb_as_string(object);
			takes_message = true;
		}
	}
	if (cause && !takes_message) {
		smart_string text = {0};
		jb_append_throwable(&text, cause);
		message = jb_string_from_builder(call->env, &text);
	} else {
		jb_retain(message);
	}
	jb_store(&jb_instance_slot(call->self, jb_message_field)->object, message);
	jb_store(&jb_instance_slot(call->self, jb_cause_field)->object, jb_retain(cause));
	return JB_NOTHING;
}

static jb_hosted_value get_message(const jb_builtin_call *call)
{
	jb_string *message = jb_as_string(jb_instance_slot(call->self, jb_message_field)->object);
	return jb_hosted_object(jb_retain((jb_object *) message));
}

static jb_hosted_value get_localized_message(const jb_builtin_call *call)
{
	return jb_method_run_named(call->env, call->self, "getMessage", "()" JB_STRING);
}

static jb_hosted_value get_cause(const jb_builtin_call *call)
{
	jb_object *cause = jb_instance_slot(call->self, jb_cause_field)->object;
	return jb_hosted_object(cause && jb_is_instance(cause, jb_core.throwable) ? jb_retain(cause) : NULL);
}

static jb_hosted_value init_cause(const jb_builtin_call *call)
{
	jb_hosted_value *cause = jb_instance_slot(call->self, jb_cause_field);

	if (cause->object) {
		jb_env_throw(call->env, "java/lang/IllegalStateException", "Can't overwrite cause");
		return JB_NOTHING;
	}
	if (call->arguments[0].object == call->self) {
		jb_env_throw(call->env, "java/lang/IllegalArgumentException", "Self-causation not permitted");
		return JB_NOTHING;
	}
	cause->object = jb_retain(call->arguments[0].object);
	return jb_hosted_object(jb_retain(call->self));
}

static jb_hosted_value to_string(const jb_builtin_call *call)
{
	jb_object *message = jb_method_run_named(call->env, call->self, "getLocalizedMessage", "()" JB_STRING).object;
	smart_string text = {0};

	if (call->env->pending) {
		return JB_NOTHING;
	}
	jb_append_exception_text(&text, call->self, message);
	jb_release(message);
	return jb_hosted_object(jb_string_from_builder(call->env, &text));
}

static jb_hosted_value print_stack_trace(const jb_builtin_call *call)
{
	jb_print_throwable("", call->self);
	return JB_NOTHING;
}

void jb_install_throwable_constructors(jb_class *class)
{
	static const jb_builtin_method constructors[] = {
		{"<init>", "()V", construct, 0},
		{"<init>", "(" JB_STRING ")V", construct, 0},
		{"<init>", "(" JB_STRING JB_THROWABLE ")V", construct, 0},
		{"<init>", "(" JB_THROWABLE ")V", construct, 0},
	};

	jb_add_builtins(class, constructors, JB_COUNT(constructors));
}

void jb_install_throwable(jb_class *class)
{
	static const jb_builtin_method methods[] = {
		{"getMessage", "()" JB_STRING, get_message, 0},
		{"getLocalizedMessage", "()" JB_STRING, get_localized_message, 0},
		{"getCause", "()" JB_THROWABLE, get_cause, 0},
		{"initCause", "(" JB_THROWABLE ")" JB_THROWABLE, init_cause, 0},
		{"toString", "()" JB_STRING, to_string, 0},
		{"fillInStackTrace", "()" JB_THROWABLE, jb_return_self, 0},
		{"printStackTrace", "()V", print_stack_trace, 0},
	};

	jb_message_field = jb_field_add(class, "detailMessage", JB_STRING, JB_ACC_PRIVATE);
	jb_cause_field = jb_field_add(class, "cause", JB_THROWABLE, JB_ACC_PRIVATE);
	jb_install_throwable_constructors(class);
	jb_add_builtins(class, methods, JB_COUNT(methods));
}
