/* java.lang.Throwable, and the constructors of those in its family that have no class file. */

#include "host/builtins/builtins.h"
#include "host/calls/run.h"
#include "host/classes/source.h"
#include "host/env/arrays.h"
#include "host/env/exceptions.h"
#include "host/env/lacks.h"
#include "host/env/stack_trace.h"
#include "host/env/strings.h"

static jb_field *has_cause_field;
static jb_field *refuses_suppressed_field;
static jb_field *refuses_trace_field;
static jb_field *trace_field;
static jb_method *filler;

static jb_hosted_value fill_in_stack_trace(const jb_builtin_call *call)
{
	if (!jb_instance_slot(call->self, refuses_trace_field)->z) {
		jb_stack_trace_fill(call->env, call->self);
		jb_store(&jb_instance_slot(call->self, trace_field)->object, NULL);
	}
	return jb_return_self(call);
}

/* Only a library's class can have a fillInStackTrace() of its own that matters. */
static void start_stack_trace(const jb_builtin_call *call)
{
	bool may_override = call->self->class->origin == JB_ORIGIN_CLASS_FILE;
	jb_method *own = may_override ? jb_method_select(filler, call->self->class) : filler;

	if (!jb_instance_slot(call->self, refuses_trace_field)->z) {
		jb_release(jb_method_call(call->env, own, call->self, NULL).object);
	}
}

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
	start_stack_trace(call);
	if (call->env->pending) {
		return JB_NOTHING;
	}
	if (cause && !takes_message) {
		message = jb_method_call_named(call->env, cause, "toString", "()" JB_STRING, NULL).object;
	} else {
		jb_retain(message);
	}
	jb_instance_slot(call->self, has_cause_field)->j = strstr(method->member.descriptor, JB_THROWABLE) != NULL;
	jb_store(&jb_instance_slot(call->self, jb_message_field)->object, message);
	jb_store(&jb_instance_slot(call->self, jb_cause_field)->object, jb_retain(cause));
	return JB_NOTHING;
}

static jb_hosted_value construct_with_choices(const jb_builtin_call *call)
{
	jb_instance_slot(call->self, refuses_suppressed_field)->j = !call->arguments[2].z;
	jb_instance_slot(call->self, refuses_trace_field)->j = !call->arguments[3].z;
	return construct(call);
}

static jb_hosted_value get_message(const jb_builtin_call *call)
{
	jb_string *message = jb_as_string(jb_instance_slot(call->self, jb_message_field)->object);
	return jb_hosted_object(jb_retain((jb_object *) message));
}

static jb_hosted_value get_localized_message(const jb_builtin_call *call)
{
	return jb_method_call_named(call->env, call->self, "getMessage", "()" JB_STRING, NULL);
}

static jb_hosted_value get_cause(const jb_builtin_call *call)
{
	jb_object *cause = jb_instance_slot(call->self, jb_cause_field)->object;
	return jb_hosted_object(cause && jb_is_instance(cause, jb_core.throwable) ? jb_retain(cause) : NULL);
}

static jb_hosted_value init_cause(const jb_builtin_call *call)
{
	if (jb_instance_slot(call->self, jb_cause_field)->object || jb_instance_slot(call->self, has_cause_field)->z) {
		jb_env_throw(call->env, "java/lang/IllegalStateException", "Can't overwrite cause");
		return JB_NOTHING;
	}
	if (call->arguments[0].object == call->self) {
		jb_env_throw(call->env, "java/lang/IllegalArgumentException", "Self-causation not permitted");
		return JB_NOTHING;
	}
	jb_instance_slot(call->self, has_cause_field)->j = true;
	jb_instance_slot(call->self, jb_cause_field)->object = jb_retain(call->arguments[0].object);
	return jb_hosted_object(jb_retain(call->self));
}

static jb_hosted_value to_string(const jb_builtin_call *call)
{
	jb_object *message =
		jb_method_call_named(call->env, call->self, "getLocalizedMessage", "()" JB_STRING, NULL).object;
	smart_string text = {0};

	if (call->env->pending) {
		return JB_NOTHING;
	}
	jb_append_exception_text(&text, call->self, message);
	jb_release(message);
	return jb_hosted_object(jb_string_from_builder(call->env, &text));
}

static jb_hosted_value count_frames(const jb_builtin_call *call)
{
	return jb_result(call, jb_stack_trace_length(call->self));
}

static jb_hosted_value describe_frames(const jb_builtin_call *call)
{
	const jb_array *lines = (const jb_array *) jb_require_argument(call, 0);
	uint32_t count = lines ? MIN(lines->object.length, jb_stack_trace_length(call->self)) : 0;
	jb_object *names = lines ? jb_array_new(call->env, jb_class_array_of(jb_core.string), 3 * (jlong) count) : NULL;

	for (size_t i = 0; names && i < count; i++) {
		jb_trace_frame frame = jb_stack_trace_frame(call->self, (uint32_t) i);
		jb_slice file = frame.method ? jb_method_file_name(frame.method) : JB_SLICE("");
		jb_object **three = ((jb_object_array *) names)->elements + 3 * i;
		three[0] = jb_string_of(frame.method ? frame.method->member.owner->java_name : "?");
		three[1] = jb_string_of(frame.method ? frame.method->member.name : "?");
		three[2] = file.length > 0 ? jb_string_literal(file) : NULL;
		((jint *) lines->elements)[i] = frame.line;
	}
	return jb_hosted_object(names);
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
		{"fillInStackTrace", "()" JB_THROWABLE, fill_in_stack_trace, 0},
		{"countFrames", "()I", count_frames, 0},
		{"describeFrames", "([I)" JB_STRINGS, describe_frames, 0},
		{"<init>", "(" JB_STRING JB_THROWABLE "ZZ)V", construct_with_choices, 0},
	};

	const uint32_t hidden = JB_ACC_PRIVATE | JB_ACC_SYNTHETIC;

	jb_message_field = jb_field_add(class, "detailMessage", JB_STRING, JB_ACC_PRIVATE);
	jb_cause_field = jb_field_add(class, "cause", JB_THROWABLE, JB_ACC_PRIVATE);
	jb_backtrace_field = jb_field_add(class, "backtrace", JB_OBJECT, hidden);
	jb_lack_field = jb_field_add(class, "lack", "I", hidden);
	trace_field = jb_field_add(class, "stackTrace", "[Ljava/lang/StackTraceElement;", hidden);
	has_cause_field = jb_field_add(class, "hasCause", "Z", hidden);
	refuses_suppressed_field = jb_field_add(class, "refusesSuppressed", "Z", hidden);
	refuses_trace_field = jb_field_add(class, "refusesStackTrace", "Z", hidden);
	jb_install_throwable_constructors(class);
	jb_add_builtins(class, methods, JB_COUNT(methods));
	filler = jb_as_method(jb_member_declared(class, "fillInStackTrace", "()" JB_THROWABLE, 0));
}

/* HotSpot works out which variable was null. The host's messages say what they can at once. */
void jb_install_null_pointer_exception(jb_class *class)
{
	jb_add_builtin(class, &(jb_builtin_method){"getMessage", "()" JB_STRING, get_message, 0});
	jb_add_builtin(class, &(jb_builtin_method){"fillInStackTrace", "()" JB_THROWABLE, fill_in_stack_trace, 0});
}
