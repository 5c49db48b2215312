#include "host/jni/classes.h"

#include "host/classes/invention.h"
#include "host/classes/loader.h"
#include "host/env/errors.h"
#include "host/env/exceptions.h"
#include "host/env/objects.h"
#include "host/env/references.h"
#include "host/libraries/registry.h"
#include "java/classfile/class_file.h"

jclass jb_find_class(jb_env *env, const char *name)
{
	if (!name) {
		jb_misuse(env, "the name is null");
		return NULL;
	}
	return jb_local_new(env, (jb_object *) jb_class_for_library(env, name, "java/lang/NoClassDefFoundError"));
}

static bool define_once(jb_env *env, const char *name, const jb_class_definition *definition)
{
	const jb_class *existing = jb_class_named(definition->name);
	jb_error error = {0};

	if (name && strcmp(name, definition->name) != 0) {
		return jb_env_throw(env, "java/lang/NoClassDefFoundError", "%s (wrong name: %s)", name, definition->name);
	}
	if (jb_is_jdk_class(definition->name) || (existing && existing->origin != JB_ORIGIN_STAND_IN)) {
		return jb_env_throw(
			env, "java/lang/LinkageError", "attempted duplicate class definition for %s", definition->name);
	}
	bool defined = jb_classes_define(definition, 1, JB_ORIGIN_CLASS_FILE, &error)
		|| jb_env_throw(env, "java/lang/LinkageError", "%s", error.message);
	jb_error_clear(&error);
	return defined;
}

jclass jb_define_class(jb_env *env, const char *name, const jbyte *bytes, jsize length)
{
	jb_arena arena = {0};
	jb_error error = {0};
	jb_class *class = NULL;

	if (!bytes || length < 0) {
		jb_misuse(env, bytes ? "the length is negative" : "the buffer is null");
		return NULL;
	}
	const jb_class_definition *definition =
		jb_class_file_define((jb_slice){(const char *) bytes, length}, name ? name : "DefineClass", &arena, &error);
	if (!definition) {
		jb_env_throw(env, "java/lang/ClassFormatError", "%s", error.message);
	} else if (define_once(env, name, definition)) {
		class = jb_class_named(definition->name);
	}
	jb_error_clear(&error);
	jb_arena_free(&arena);
	return jb_local_new(env, (jb_object *) class);
}

jclass jb_get_superclass(jb_env *env, jclass reference)
{
	const jb_class *class = jb_require_class(env, reference);
	return class && !(class->flags & JB_ACC_INTERFACE) ? jb_local_new(env, (jb_object *) class->superclass) : NULL;
}

jboolean jb_is_assignable(jb_env *env, jclass subtype, jclass supertype)
{
	jb_class *first = jb_require_class(env, subtype);
	jb_class *second = first ? jb_require_class(env, supertype) : NULL;

	return second && jb_class_is_subtype(first, second);
}

void *jb_get_member_id(
	jb_env *env, int kind, uint32_t flags, jclass reference, const char *name, const char *descriptor)
{
	jb_class *class = jb_require_class(env, reference);
	bool is_method = kind == JB_TICKET_METHOD;

	if (!class) {
		return NULL;
	}
	if (!name || !descriptor) {
		jb_misuse(env, name ? "the descriptor is null" : "the name is null");
		return NULL;
	}
	const jb_hosted_member *member =
		is_method == (descriptor[0] == '(') ? jb_member_resolve(class, name, descriptor, flags) : NULL;
	if (!member) {
		jb_env_throw(env, is_method ? "java/lang/NoSuchMethodError" : "java/lang/NoSuchFieldError", "%s%s.%s%s%s",
			flags ? "static " : "", class->java_name, name, is_method ? "" : " ", descriptor);
		return NULL;
	}
	return member->id;
}

static bool register_native(jb_env *env, jb_class *class, const JNINativeMethod *entry)
{
	if (!entry->name || !entry->signature) {
		return jb_misuse(env, entry->name ? "a descriptor is null" : "a name is null");
	}
	bool is_open = class->origin == JB_ORIGIN_STAND_IN || class->origin == JB_ORIGIN_JDK;
	jb_method *method = NULL;

	if (jb_method_descriptor_is_valid(entry->signature, strlen(entry->signature)) && entry->name[0] != '<') {
		method = jb_as_method(
			(is_open ? jb_member_declared : jb_member_find)(class, entry->name, entry->signature, JB_MEMBER_EITHER));
		if (!method && is_open && entry->name[0]) {
			method = jb_method_add(class, entry->name, entry->signature, JB_ACC_PUBLIC | JB_MEMBER_EITHER);
		}
	}
	while (method && method->inherited) {
		method = method->inherited;
	}
	if (method && is_open && !(method->member.flags & JB_ACC_NATIVE) && !method->builtin) {
		method->member.flags |= JB_ACC_NATIVE;
		jb_class_generation++;
	}
	if (!method || !(method->member.flags & JB_ACC_NATIVE)) {
		return jb_env_throw(env, "java/lang/NoSuchMethodError", "%s.%s%s%s", class->java_name, entry->name,
			entry->signature, method ? " is not declared as native" : "");
	}
	jb_registry_set(method, entry->fnPtr, jb_env_library(env), NULL);
	return true;
}

jint jb_register_natives(jb_env *env, jclass reference, const JNINativeMethod *methods, jint count)
{
	jb_class *class = jb_require_class(env, reference);

	if (!class) {
		return JNI_ERR;
	}
	if (count < 0 || (count > 0 && !methods)) {
		jb_misuse(env, count < 0 ? "the count is negative" : "the methods are null");
		return JNI_ERR;
	}
	for (jint i = 0; i < count; i++) {
		if (!register_native(env, class, &methods[i])) {
			return JNI_ERR;
		}
	}
	return JNI_OK;
}

jint jb_unregister_natives(jb_env *env, jclass reference)
{
	const jb_class *class = jb_require_class(env, reference);

	if (!class) {
		return JNI_ERR;
	}
	for (jb_hosted_member *member = class->members; member; member = member->next) {
		if (jb_member_is_method(member)) {
			jb_registry_set(jb_as_method(member), NULL, NULL, NULL);
		}
	}
	return JNI_OK;
}
