/* jdk.internal.host.Host, which says what each of these does. */

#include "host/builtins/builtins.h"
#include "host/bytecode/initializers.h"
#include "host/calls/run.h"
#include "host/classes/loader.h"
#include "host/env/arrays.h"
#include "host/env/exceptions.h"
#include "host/env/lacks.h"
#include "host/env/strings.h"

#include "ext/random/php_random.h"

static jb_hosted_value lacks(const jb_builtin_call *call)
{
	const jb_string *what = (const jb_string *) jb_require_argument(call, 0);

	if (what) {
		jb_lack_jdk(call->env, "%s", what->utf);
	}
	return JB_NOTHING;
}

static jb_hosted_value run(const jb_builtin_call *call)
{
	jb_class *class = (jb_class *) jb_require_argument(call, 0);
	const jb_string *name = class ? (const jb_string *) jb_require_argument(call, 1) : NULL;
	jb_method *method = name ? jb_as_method(jb_member_declared(class, name->utf, "()V", JB_ACC_STATIC)) : NULL;

	if (name && !method) {
		jb_env_throw(call->env, "java/lang/NoSuchMethodError", "%s.%s()V", class->java_name, name->utf);
	}
	return method ? jb_method_call(call->env, method, &class->object, NULL) : JB_NOTHING;
}

static jb_hosted_value initialize(const jb_builtin_call *call)
{
	jb_class *class = (jb_class *) jb_require_argument(call, 0);

	if (class) {
		jb_class_initialize(call->env, class);
	}
	return JB_NOTHING;
}

static jb_hosted_value join(const jb_builtin_call *call)
{
	const jb_object *texts = jb_require_argument(call, 0);
	smart_string joined = {0};

	for (uint32_t i = 0; texts && i < texts->length && joined.len <= 3 * (size_t) INT32_MAX; i++) {
		const jb_string *text = jb_as_string(((const jb_object_array *) texts)->elements[i]);
		jb_slice piece = text ? (jb_slice){text->utf, text->utf_length} : JB_SLICE("null");
		smart_string_appendl_ex(&joined, piece.bytes, piece.length, true);
	}
	return jb_hosted_object(jb_string_from_builder(call->env, &joined));
}

static const jb_classpath_entry *class_path_entry(const jb_builtin_call *call)
{
	uint32_t position = (uint32_t) call->arguments[0].i;
	return position < jb_host_classpath.count ? &jb_host_classpath.entries[position] : NULL;
}

static jb_hosted_value locate_entry(const jb_builtin_call *call)
{
	const jb_classpath_entry *entry = class_path_entry(call);
	smart_string url = {0};

	if (!entry) {
		return JB_NOTHING;
	}
	jb_append_format(&url, entry->jar ? "jar:file:%s!/" : "file:%s/", entry->path);
	return jb_hosted_object(jb_string_from_builder(call->env, &url));
}

static jb_hosted_value read_resource(const jb_builtin_call *call)
{
	const jb_classpath_entry *entry = class_path_entry(call);
	const jb_string *name = entry ? (const jb_string *) jb_require_argument(call, 1) : NULL;
	jb_object *array = NULL;
	jb_bytes bytes = {0};
	jb_error error = {0};

	if (name && jb_classpath_read_resource(entry, name->utf, call->arguments[2].z ? &bytes : NULL, &error)) {
		array = jb_array_from_bytes(call->env, bytes.data ? (const char *) bytes.data : "", bytes.length);
	} else if (error.kind) {
		jb_env_throw(call->env, "java/io/IOException", "%s", error.message);
	}
	jb_error_clear(&error);
	jb_bytes_free(&bytes);
	return jb_hosted_object(array);
}

static jb_hosted_value make_random_bytes(const jb_builtin_call *call)
{
	jb_array *array = (jb_array *) jb_array_new(call->env, jb_core.arrays[JB_TYPE_BYTE], call->arguments[0].i);

	if (array && php_random_bytes_silent(array->elements, array->object.length) == FAILURE) {
		jb_env_throw(call->env, "java/lang/InternalError", "the system gives no random bytes");
	}
	return jb_hosted_object((jb_object *) array);
}

static jb_hosted_value print(const jb_builtin_call *call)
{
	jb_array *array = (jb_array *) jb_require_argument(call, 1);
	FILE *stream = call->arguments[0].z ? stderr : stdout;
	jint offset = call->arguments[2].i;
	jint length = call->arguments[3].i;

	if (!array || !jb_array_check_range(call->env, &array->object, offset, length)) {
		return JB_NOTHING;
	}
	const char *bytes = array->elements + offset;
	jb_unlock();
	if (stream == stderr || call->env->keeps_out_of_php || !jb_client.output(bytes, length)) {
		(void) fwrite(bytes, 1, length, stream);
		(void) fflush(stream);
	}
	jb_lock();
	return JB_NOTHING;
}

static jb_hosted_value find_caller(const jb_builtin_call *call)
{
	const jb_activation *each = call->env->activation;

	for (int depth = 0; each && depth < 2; depth++) {
		each = each->caller;
	}
	return jb_hosted_object(jb_retain(each ? &each->routine->method->member.owner->object : &jb_core.object->object));
}

void jb_install_host_class(jb_class *class)
{
	static const jb_builtin_method methods[] = {
		{"lacks", "(" JB_STRING ")Ljava/lang/Error;", lacks, JB_ACC_STATIC},
		{"run", "(" JB_CLASS JB_STRING ")V", run, JB_ACC_STATIC},
		{"initialize", "(" JB_CLASS ")V", initialize, JB_ACC_STATIC},
		{"join", "(" JB_STRINGS ")" JB_STRING, join, JB_ACC_STATIC},
		{"classPathEntry", "(I)" JB_STRING, locate_entry, JB_ACC_STATIC},
		{"resource", "(I" JB_STRING "Z)[B", read_resource, JB_ACC_STATIC},
		{"randomBytes", "(I)[B", make_random_bytes, JB_ACC_STATIC},
		{"print", "(Z[BII)V", print, JB_ACC_STATIC},
		{"caller", "()" JB_CLASS, find_caller, JB_ACC_STATIC},
	};

	jb_add_builtins(class, methods, JB_COUNT(methods));
}
