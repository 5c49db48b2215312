/*
 * The JDK classes that the host implements in C, with the members that native code commonly uses. A class gets them
 * when it is first loaded. Its other members, listed by name, are made on request, for PHP to bind.
 */

#ifndef JB_HOST_BUILTINS_BUILTINS_H
#define JB_HOST_BUILTINS_BUILTINS_H

#include "host/calls/builtin_call.h"
#include "java/definition.h"

#define JB_OBJECT "Ljava/lang/Object;"
#define JB_CLASS "Ljava/lang/Class;"
#define JB_STRING "Ljava/lang/String;"
#define JB_THROWABLE "Ljava/lang/Throwable;"

/* Gives a JDK class that has just been loaded its built-in members, if it has any. */
void jb_builtins_install(jb_class *class);

/* jb_provider's subclass(), for a subclass of Object. */
jb_class *jb_define_upcall_class(jb_env *env, const jb_class_id *supertypes, uint32_t supertype_count,
	const jb_method_name *methods, uint32_t method_count);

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

/* Takes over a count of an object. */
void jb_add_constant(jb_class *class, const char *name, const char *descriptor, jb_object *value);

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

jint jb_identity_hash(const jb_object *object);

/* A Method, Constructor or Field. */
jb_object *jb_reflect(jb_hosted_member *member);

void jb_install_object(jb_class *class);
void jb_install_enum(jb_class *class);
void jb_install_class(jb_class *class);
void jb_install_reflected_member(jb_class *class);
void jb_install_string(jb_class *class);
void jb_install_charset(jb_class *class);
void jb_install_standard_charsets(jb_class *class);
void jb_install_throwable(jb_class *class);
void jb_install_throwable_constructors(jb_class *class);
void jb_install_number(jb_class *class);
void jb_install_box(jb_class *class);
void jb_install_buffer(jb_class *class);
void jb_install_byte_buffer(jb_class *class);
void jb_install_byte_order(jb_class *class);
void jb_install_system(jb_class *class);

#endif
