#include "host/check/trace.h"

#include "host/env/bindings.h"
#include "host/env/exceptions.h"
#include "host/env/references.h"
#include "host/libraries/library.h"
#include "java/text/primitives.h"
#include "support/settings.h"

#define MAX_TEXT 200
#define MAX_INDENT 32

static bool is_one_of(const char *setting, const char *const *words)
{
	while (*words && strcasecmp(setting, *words) != 0) {
		words++;
	}
	return *words != NULL;
}

bool jb_trace_open(const char *setting, FILE **trace, jb_error *error)
{
	static const char *const off[] = {"", "0", "off", "no", "false", NULL};
	static const char *const on[] = {"1", "on", "yes", "true", "stderr", "php://stderr", NULL};

	*trace = is_one_of(setting, on) ? stderr : NULL;
	if (*trace || is_one_of(setting, off)) {
		return true;
	}
	if (!jb_path_allowed(setting, error)) {
		return false;
	}
	*trace = VCWD_FOPEN(setting, "ab");
	return *trace || jb_fail(error, JB_ERROR_IO, "jnibridge.trace: cannot write to %s: %s", setting, strerror(errno));
}

void jb_trace_close(FILE *trace)
{
	if (trace && trace != stderr) {
		(void) fclose(trace);
	}
}

static FILE *trace_of(jb_env *env)
{
	const jb_env *script = jb_env_script(env);
	return script ? script->watch.trace : NULL;
}

static void start_line(const jb_env *env, smart_string *line)
{
	if (!env->is_script) {
		jb_append_format(line, "[thread %u] ", env->watch.thread_number);
	}
	jb_append_format(line, "%*s", (int) (2 * MIN(env->watch.call.level, MAX_INDENT)), "");
}

/* Names and strings are the library's and the script's: none may break the line, or drive a terminal. */
static void write_line(jb_env *env, smart_string *line)
{
	FILE *trace = trace_of(env);
	unsigned char *utf8 = safe_pemalloc(line->len, 3, 1, true);
	size_t length = jb_text_to_utf8(line->c, line->len, (char *) utf8);

	line->len = 0;
	for (size_t i = 0; i < length; i++) {
		bool is_wide_control = utf8[i] == 0xC2 && utf8[i + 1] < 0xA0;
		if (is_wide_control || utf8[i] < ' ' || utf8[i] == 0x7F) {
			i += is_wide_control;
			jb_append_format(line, utf8[i] == '\n' ? "\\n" : "\\x%02x", utf8[i]);
		} else {
			smart_string_appendc_ex(line, (char) utf8[i], true);
		}
	}
	smart_string_appendc_ex(line, '\n', true);
	if (trace) {
		(void) fwrite(line->c, 1, line->len, trace);
		(void) fflush(trace);
	}
	pefree(utf8, true);
	smart_string_free_ex(line, true);
}

static void append_quoted(smart_string *line, const char *text)
{
	size_t length = strnlen(text, MAX_TEXT);

	while (length > 0 && (text[length] & 0xC0) == 0x80) {
		length--;
	}
	jb_append_format(line, "\"%.*s\"%s", (int) length, text, text[length] ? "..." : "");
}

static void append_object(smart_string *line, jb_object *object)
{
	if (!object) {
		jb_append_text(line, "null");
	} else if (object->class == jb_core.string) {
		append_quoted(line, ((const jb_string *) object)->utf);
	} else if (object->class == jb_core.class) {
		const jb_class *class = (const jb_class *) object;
		jb_append_format(
			line, "class %s%s", class->java_name, class->origin == JB_ORIGIN_STAND_IN ? " (stand-in)" : "");
	} else if (object->class->component) {
		const char *name = object->class->java_name;
		const char *brackets = strchr(name, '[');
		jb_append_format(line, "%.*s[%u%s", (int) (brackets - name), name, object->length, brackets + 1);
	} else {
		jb_append_text(line, object->class->java_name);
	}
}

static void append_value(smart_string *line, jb_type type, jb_hosted_value value)
{
	if (type == JB_TYPE_OBJECT) {
		append_object(line, value.object);
	} else if (type == JB_TYPE_CHAR) {
		jb_append_format(line, value.c >= ' ' && value.c < 0x7F ? "'%c'" : "'\\u%04x'", value.c);
	} else {
		jb_append_primitive(line, type, value.primitive);
	}
}

static void append_reference(jb_env *env, smart_string *line, jobject reference)
{
	jobjectRefType kind = jb_reference_type(env, reference);

	if (reference && kind == JNIInvalidRefType) {
		jb_append_text(line, "(invalid reference)");
		return;
	}
	if (kind == JNIGlobalRefType || kind == JNIWeakGlobalRefType) {
		jb_append_text(line, kind == JNIGlobalRefType ? "global " : "weak ");
	}
	append_object(line, jb_peek(env, reference));
}

static void append_member(const jb_env *env, smart_string *line, jb_hosted_member *member)
{
	const jb_method *method = jb_as_method(member);

	if (!method) {
		jb_append_format(line, "%s.%s", member->owner->java_name, member->name);
		return;
	}
	bool is_missing = !method->builtin && !method->bytecode.source && !method->upcall.callbacks_field
		&& !jb_binding_of(env, method) && !(member->flags & (JB_ACC_NATIVE | JB_ACC_ABSTRACT))
		&& !jb_method_fallback(method);
	jb_append_format(line, JB_METHOD_FORMAT "%s", JB_METHOD_PARTS(method), is_missing ? " (no implementation)" : "");
}

static void append_operand(jb_env *env, smart_string *line, jb_operand operand)
{
	if (operand.kind < JB_TYPE_OBJECT) {
		jb_hosted_value value = JB_NOTHING;
		memcpy(&value, operand.address, jb_types[operand.kind].size);
		append_value(line, operand.kind, value);
		return;
	}
	void *pointer = JB_OPERAND_AS(void *, operand);

	if (!pointer) {
		jb_append_text(line, "null");
	} else if (operand.kind == JB_TYPE_OBJECT) {
		append_reference(env, line, pointer);
	} else if (operand.kind == JB_OPERAND_TEXT) {
		append_quoted(line, pointer);
	} else if (operand.kind != JB_OPERAND_ID) {
		jb_append_format(line, "%p", pointer);
	} else if (jb_operand_member(operand)) {
		append_member(env, line, jb_operand_member(operand));
	} else {
		jb_append_text(line, "(invalid ID)");
	}
}

static void append_natives(smart_string *line, const JNINativeMethod *methods, jint count)
{
	jb_append_text(line, "[");
	for (jint i = 0; methods && i < count; i++) {
		jb_append_format(line, "%s%s%s", i > 0 ? ", " : "", methods[i].name ? methods[i].name : "null",
			methods[i].signature ? methods[i].signature : " null");
	}
	jb_append_text(line, "]");
}

/* `separator` comes before the first. */
static void append_arguments(
	jb_env *env, smart_string *line, const jb_method *method, const jvalue *arguments, const char *separator)
{
	for (uint32_t i = 0; method && arguments && i < method->parameter_count; i++) {
		jb_append_text(line, i > 0 ? ", " : separator);
		append_operand(env, line, (jb_operand){method->parameters[i], (void *) &arguments[i]});
	}
}

static void append_outcome(jb_env *env, smart_string *line, jb_operand result, const jb_object *earlier_exception)
{
	if (env->pending && env->pending != earlier_exception) {
		jb_append_text(line, " throws ");
		jb_append_throwable(line, env->pending);
	} else if (result.kind != JB_TYPE_VOID) {
		jb_append_text(line, " = ");
		append_operand(env, line, result);
	}
}

static void start_native_line(const jb_env *env, smart_string *line, char arrow)
{
	const jb_method *method = env->frame.method;

	start_line(env, line);
	if (method->member.owner) {
		jb_append_format(line, "%c %s.%s", arrow, method->member.owner->java_name, method->member.name);
	} else {
		jb_append_format(line, "%c %s of %s", arrow, method->member.name, method->native.library->name);
	}
}

void jb_trace_enter(jb_env *env, const jvalue *arguments)
{
	smart_string line = {0};

	if (trace_of(env)) {
		start_native_line(env, &line, '>');
		jb_append_text(&line, arguments ? "(" : "");
		append_arguments(env, &line, env->frame.method, arguments, "");
		jb_append_text(&line, arguments ? ")" : "");
		write_line(env, &line);
	}
}

void jb_trace_leave(jb_env *env, jvalue result)
{
	smart_string line = {0};

	if (trace_of(env)) {
		start_native_line(env, &line, '<');
		append_outcome(env, &line, (jb_operand){env->frame.method->member.type, &result}, NULL);
		write_line(env, &line);
	}
}

static bool traces_bytecode(jb_env *env, const jb_method *method)
{
	return trace_of(env) && !jb_class_is_jdk(method->member.owner) && !method->member.owner->is_generated;
}

void jb_trace_enter_bytecode(jb_env *env, const jb_method *method, const jb_hosted_value *arguments)
{
	smart_string line = {0};

	if (!traces_bytecode(env, method)) {
		return;
	}
	start_line(env, &line);
	jb_append_format(&line, "> java %s.%s(", method->member.owner->java_name, method->member.name);
	for (uint32_t i = 0; i < method->parameter_count; i++) {
		jb_append_text(&line, i > 0 ? ", " : "");
		append_value(&line, method->parameters[i], arguments[i]);
	}
	jb_append_text(&line, ")");
	write_line(env, &line);
	env->watch.call.level++;
}

void jb_trace_leave_bytecode(jb_env *env, const jb_method *method, jb_hosted_value result)
{
	smart_string line = {0};

	if (!traces_bytecode(env, method)) {
		return;
	}
	/* A callback may have started the trace in between. */
	env->watch.call.level -= env->watch.call.level > 0;
	start_line(env, &line);
	jb_append_format(&line, "< java %s.%s", method->member.owner->java_name, method->member.name);
	if (env->pending) {
		jb_append_text(&line, " throws ");
		jb_append_throwable(&line, env->pending);
	} else if (method->member.type != JB_TYPE_VOID) {
		jb_append_text(&line, " = ");
		append_value(&line, method->member.type, result);
	}
	write_line(env, &line);
}

/* A function that may run other code, or never return, has its line written first. */
static bool is_announced(const jb_observation *call)
{
	return (call->traits & (JB_CALLS | JB_JUMPS)) != 0;
}

void jb_trace_before(jb_env *env, jb_observation *call)
{
	smart_string *line = &call->line;

	if (!trace_of(env)) {
		return;
	}
	start_line(env, line);
	jb_append_format(line, "%s(", call->name);
	for (uint32_t i = 0; i < call->count; i++) {
		jb_operand operand = call->operands[i];
		jb_append_text(line, i > 0 ? ", " : "");
		if (operand.kind == JB_OPERAND_NATIVES) {
			append_natives(line, JB_OPERAND_AS(JNINativeMethod *, operand), JB_OPERAND_AS(jint, call->operands[i + 1]));
			continue;
		}
		/* What is being released may be anything. */
		if (operand.kind == JB_OPERAND_TEXT && (call->traits & JB_RELEASES)) {
			operand.kind = JB_OPERAND_POINTER;
		}
		append_operand(env, line, operand);
	}
	if (call->traits & JB_CALLS) {
		jb_hosted_member *method = jb_operand_member(call->operands[call->count - 1]);
		append_arguments(env, line, jb_as_method(method), call->arguments, ", ");
	}
	jb_append_text(line, ")");
	if (is_announced(call)) {
		write_line(env, line);
	}
}

void jb_trace_after(jb_env *env, jb_observation *call)
{
	smart_string *line = &call->line;
	bool has_outcome = call->result.kind != JB_TYPE_VOID || env->pending != call->earlier_exception;

	if (is_announced(call) && has_outcome && trace_of(env)) {
		start_line(env, line);
		jb_append_text(line, call->name);
	}
	if (line->len > 0) {
		append_outcome(env, line, call->result, call->earlier_exception);
		write_line(env, line);
	}
}
