#include "host/builtins/builtins.h"

#include "host/bytecode/interpreter.h"
#include "host/env/exceptions.h"

typedef struct {
	const char *name;
	void (*install)(jb_class *class);
} builtin_class;

static const builtin_class classes[] = {
	{"java/lang/Object", jb_install_object},
	{"java/lang/Class", jb_install_class},
	{"java/lang/String", jb_install_string},
	{"java/lang/StringUTF16", jb_install_string_utf16},
	{"java/lang/Throwable", jb_install_throwable},
	{"java/lang/NullPointerException", jb_install_null_pointer_exception},
	{"java/lang/System", jb_install_system},
	{"java/lang/Runtime", jb_install_runtime},
	{"java/lang/Thread", jb_install_thread},
	{"java/lang/Math", jb_install_math},
	{"java/lang/StrictMath", jb_install_strict_math},
	{"java/lang/Float", jb_install_float},
	{"java/lang/Double", jb_install_double},
	{"java/lang/ref/Reference", jb_install_reference},
	{"java/lang/ref/SoftReference", jb_install_soft_reference},
	{"java/lang/reflect/Array", jb_install_array},
	{"java/lang/reflect/Executable", jb_install_executable},
	{"java/lang/reflect/Method", jb_install_reflected_member},
	{"java/lang/reflect/Constructor", jb_install_reflected_member},
	{"java/lang/reflect/Field", jb_install_reflected_member},
	{"java/util/concurrent/atomic/AtomicLong", jb_install_atomic_long},
	{"jdk/internal/host/Host", jb_install_host_class},
	{"jdk/internal/misc/ScopedMemoryAccess", jb_install_no_natives},
	{"jdk/internal/misc/Unsafe", jb_install_unsafe},
};

void jb_builtins_install(jb_class *class)
{
	for (const builtin_class *builtin = classes; builtin < classes + JB_COUNT(classes); builtin++) {
		if (strcmp(class->name, builtin->name) == 0) {
			class->origin = JB_ORIGIN_JDK_PART;
			builtin->install(class);
			return;
		}
	}
	if (class->origin == JB_ORIGIN_JDK && jb_core.throwable && jb_class_is_subtype(class, jb_core.throwable)) {
		jb_install_throwable_constructors(class);
	}
}

void jb_install_no_natives(jb_class *class)
{
	jb_add_builtin(class, &(jb_builtin_method){"registerNatives", "()V", jb_do_nothing, JB_ACC_STATIC});
}

void jb_add_builtin(jb_class *class, const jb_builtin_method *method)
{
	jb_method_add(class, method->name, method->descriptor, JB_ACC_PUBLIC | method->flags)->builtin = method->run;
}

void jb_add_builtins(jb_class *class, const jb_builtin_method *methods, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		jb_add_builtin(class, &methods[i]);
	}
}

jb_hosted_value jb_run_jdk_code(const jb_builtin_call *call)
{
	jb_class_complete(call->method->member.owner);
	return jb_interpret(call->env, call->method, call->self, call->arguments);
}

jb_object *jb_require_argument(const jb_builtin_call *call, uint32_t index)
{
	if (!call->arguments[index].object) {
		jb_env_throw(call->env, "java/lang/NullPointerException", "argument %u of " JB_METHOD_FORMAT " is null",
			index + 1, JB_METHOD_PARTS(call->method));
	}
	return call->arguments[index].object;
}

jb_hosted_value jb_do_nothing(const jb_builtin_call *call)
{
	return JB_NOTHING;
}

jb_hosted_value jb_return_self(const jb_builtin_call *call)
{
	return jb_hosted_object(jb_retain(call->self));
}
