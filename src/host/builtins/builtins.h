/*
 * The methods of the JDK that the host implements in C: those that are native on a JVM too, and the few that libraries
 * commonly call, so that those need no class file. A class gets them when it is first loaded.
 */

#ifndef JB_HOST_BUILTINS_BUILTINS_H
#define JB_HOST_BUILTINS_BUILTINS_H

#include "host/calls/builtin_call.h"
#include "java/definition.h"

#define JB_OBJECT "Ljava/lang/Object;"
#define JB_CLASS "Ljava/lang/Class;"
#define JB_STRING "Ljava/lang/String;"
#define JB_STRINGS "[" JB_STRING
#define JB_THROWABLE "Ljava/lang/Throwable;"

/* Gives a JDK class that has just been loaded its built-in members, if it has any. */
void jb_builtins_install(jb_class *class);

/* jb_provider's subclass(). */
jb_class *jb_define_upcall_class(jb_env *env, const char *title, const jb_class_id *supertypes,
	uint32_t supertype_count, const jb_method_name *methods, uint32_t method_count);

/* Loads a library that Java code asks for. That takes all of the host, which sets this as it starts. */
extern void (*jb_sibling_loader)(JNIEnv *env, const char *name);

/* The JNI functions that deal in built-in classes. */
jobject jb_new_direct_buffer(jb_env *env, void *address, jlong capacity);
void *jb_direct_buffer_address(jb_env *env, jobject reference);
jlong jb_direct_buffer_capacity(jb_env *env, jobject reference);
jobject jb_to_reflected(jb_env *env, jb_ticket_kind kind, jclass class, const void *id);
void *jb_from_reflected(jb_env *env, jb_ticket_kind kind, jobject reference);
jobject jb_get_module(jb_env *env, jclass class);

/* For the files of this folder. */

typedef struct {
	const char *name;
	const char *descriptor;
	jb_builtin run;
	uint32_t flags; /* besides JB_ACC_PUBLIC */
} jb_builtin_method;

void jb_add_builtin(jb_class *class, const jb_builtin_method *method);
void jb_add_builtins(jb_class *class, const jb_builtin_method *methods, size_t count);

/* For a built-in that does only the usual case: runs the JDK's own code for the method. */
jb_hosted_value jb_run_jdk_code(const jb_builtin_call *call);

/* Throws NullPointerException for a null argument, and returns it. */
jb_object *jb_require_argument(const jb_builtin_call *call, uint32_t index);

static zend_always_inline jb_hosted_value jb_hosted_object(jb_object *object)
{
	return (jb_hosted_value){.object = object};
}

/* A number or truth as the result of a call. */
static zend_always_inline jb_hosted_value jb_result(const jb_builtin_call *call, jlong number)
{
	return (jb_hosted_value){.j = call->method->member.type == JB_TYPE_BOOLEAN ? number != 0 : number};
}

/* Built-ins that several classes use. */
jb_hosted_value jb_do_nothing(const jb_builtin_call *call);
jb_hosted_value jb_return_self(const jb_builtin_call *call);

jint jb_identity_hash(jb_object *object);

/* A Method, Constructor or Field. */
jb_object *jb_reflect(jb_hosted_member *member);

/* What a Method or Constructor stands for, or a Field. Reports an object that stands for nothing. */
jb_hosted_member *jb_reflected_member(const jb_builtin_call *call);

void jb_install_array(jb_class *class);
void jb_install_atomic_long(jb_class *class);
void jb_install_class(jb_class *class);
void jb_install_double(jb_class *class);
void jb_install_executable(jb_class *class);
void jb_install_field_access(jb_class *class);
void jb_install_float(jb_class *class);
void jb_install_host_class(jb_class *class);
void jb_install_math(jb_class *class);
void jb_install_no_natives(jb_class *class);
void jb_install_null_pointer_exception(jb_class *class);
void jb_install_object(jb_class *class);
void jb_install_reference(jb_class *class);
void jb_install_reflected_member(jb_class *class);
void jb_install_runtime(jb_class *class);
void jb_install_soft_reference(jb_class *class);
void jb_install_strict_math(jb_class *class);
void jb_install_string(jb_class *class);
void jb_install_string_utf16(jb_class *class);
void jb_install_system(jb_class *class);
void jb_install_thread(jb_class *class);
void jb_install_throwable(jb_class *class);
void jb_install_throwable_constructors(jb_class *class);
void jb_install_unsafe(jb_class *class);

/* For System, whose other methods are in system.c. */
void jb_install_array_copy(jb_class *class);
void jb_install_library_loading(jb_class *class, uint32_t flags);
void jb_install_properties(jb_class *class);

#endif
