#include "host/jni/objects.h"

#include "host/bytecode/finalizers.h"
#include "host/calls/run.h"
#include "host/classes/loader.h"
#include "host/env/arrays.h"
#include "host/env/errors.h"
#include "host/env/exceptions.h"
#include "host/env/monitor.h"
#include "host/env/objects.h"
#include "host/libraries/library.h"

jobject jb_allocate_object(jb_env *env, jclass reference)
{
	jb_class *class = jb_require_class(env, reference);
	return class && jb_class_prepare(env, class) ? jb_local_adopt(env, jb_object_new(env, class)) : NULL;
}

jclass jb_get_object_class(jb_env *env, jobject reference)
{
	const jb_object *object = jb_require(env, reference, "the object");
	return object ? jb_local_new(env, &object->class->object) : NULL;
}

jboolean jb_is_instance_of(jb_env *env, jobject reference, jclass class_reference)
{
	jb_class *class = jb_require_class(env, class_reference);
	jb_object *object;

	return class && jb_resolve(env, reference, "the object", &object) && (!object || jb_is_instance(object, class));
}

static bool check_store(jb_env *env, jb_class *component, const jb_object *value, jsize index)
{
	if (!value || value->class == component || jb_class_may_be_subtype(value->class, component)) {
		return true;
	}
	return jb_env_throw(env, "java/lang/ArrayStoreException", "type mismatch: can not store %s to %s[%d]",
		value->class->java_name, component->java_name, (int) index);
}

jobjectArray jb_new_object_array(jb_env *env, jsize length, jclass component, jobject initial)
{
	jb_class *class = jb_require_class(env, component);
	jb_object *value;

	if (!class || !jb_resolve(env, initial, "the initial element", &value)) {
		return NULL;
	}
	if (jb_class_is_primitive(class) || strspn(class->name, "[") >= JB_MAX_DIMENSIONS) {
		jb_misuse(env, "there is no array of objects of the class %s", class->java_name);
		return NULL;
	}
	jb_object *array = check_store(env, class, value, 0) ? jb_array_new(env, jb_class_array_of(class), length) : NULL;
	for (jsize i = 0; array && value && i < length; i++) {
		((jb_object_array *) array)->elements[i] = jb_retain(value);
	}
	return jb_local_adopt(env, array);
}

static jb_object_array *require_element(jb_env *env, jobjectArray reference, jsize index)
{
	jb_object *object = jb_require(env, reference, "the array");

	if (!object) {
		return NULL;
	}
	if (object->class->shape.layout != JB_LAYOUT_OBJECT_ARRAY) {
		jb_wrong_object(env, object, "the array", "an array of objects");
		return NULL;
	}
	return jb_array_check_index(env, object, index) ? (jb_object_array *) object : NULL;
}

jobject jb_get_array_element(jb_env *env, jobjectArray reference, jsize index)
{
	jb_object_array *array = require_element(env, reference, index);
	return array ? jb_local_new(env, array->elements[index]) : NULL;
}

void jb_set_array_element(jb_env *env, jobjectArray reference, jsize index, jobject value)
{
	jb_object_array *array = require_element(env, reference, index);
	jb_object *object;

	if (array && jb_resolve(env, value, "the value", &object)
		&& check_store(env, array->composite.object.class->component, object, index)) {
		jb_store(&array->elements[index], jb_retain(object));
	}
}

void jb_delete_global(jb_env *env, jobject reference)
{
	jb_delete_shared(env, reference, JB_TICKET_GLOBAL);
	/* This is how PHP lets go of an object. */
	if (UNEXPECTED(jb_heap.due_count) && !env->frame.method) {
		jb_finalizers_run_without_php(env);
	}
}

jint jb_enter_monitor_of(jb_env *env, jobject reference)
{
	jb_object *object = jb_require(env, reference, "the object");

	if (!object) {
		return JNI_ERR;
	}
	jb_monitor_enter(env, object);
	return JNI_OK;
}

jint jb_exit_monitor_of(jb_env *env, jobject reference)
{
	jb_object *object = jb_require(env, reference, "the object");
	return object && jb_monitor_exit(env, object) ? JNI_OK : JNI_ERR;
}

/* Being thrown shows that a stand-in is an exception. */
static bool require_throwable(jb_env *env, jb_class *class)
{
	jb_class *root = class;

	if (jb_class_is_subtype(class, jb_core.throwable)) {
		return true;
	}
	while (root->superclass && root->superclass != jb_core.object) {
		root = root->superclass;
	}
	if (root->origin != JB_ORIGIN_STAND_IN) {
		return jb_misuse(env, "%s is not a Throwable", class->java_name);
	}
	root->superclass = jb_jdk_class_named("java/lang/Exception");
	jb_class_generation++;
	return true;
}

jint jb_throw_object(jb_env *env, jthrowable reference)
{
	jb_object *throwable = jb_require(env, reference, "the throwable");

	if (!throwable || !require_throwable(env, throwable->class)) {
		return JNI_ERR;
	}
	jb_store(&env->pending, jb_retain(throwable));
	return JNI_OK;
}

/* NULL if storing the message is all there is to do, as it is for the JDK's exceptions. */
static jb_method *constructor_to_run(jb_class *class, const char *descriptor)
{
	jb_method *constructor =
		class->is_outline ? NULL : jb_as_method(jb_member_declared(class, JB_CONSTRUCTOR, descriptor, 0));
	bool has_work = constructor && (constructor->bindings || (constructor->bytecode.source && !jb_class_is_jdk(class)));

	return has_work ? constructor : NULL;
}

jint jb_throw_new(jb_env *env, jclass reference, const char *message)
{
	jb_class *class = jb_require_class(env, reference);

	if (!class || !require_throwable(env, class)) {
		return JNI_ERR;
	}
	jb_object *throwable = jb_exception_new(env, class, message);
	jb_method *constructor = constructor_to_run(class, message ? "(Ljava/lang/String;)V" : "()V");

	jb_store(&env->pending, NULL);
	if (constructor && jb_class_prepare(env, class)) {
		jvalue argument = {.l = jb_local_new(env, jb_instance_slot(throwable, jb_message_field)->object)};
		jb_method_run(env, constructor, throwable, &argument);
		jb_delete_local(env, argument.l);
	}
	if (env->pending) {
		jb_release(throwable);
		return JNI_ERR;
	}
	env->pending = throwable;
	return JNI_OK;
}

void jb_describe_exception(jb_env *env)
{
	if (env->pending) {
		jb_print_throwable("Exception in native code: ", env->pending);
		jb_store(&env->pending, NULL);
	}
}

jint jb_get_java_vm(jb_env *env, JavaVM **vm)
{
	jb_library *library = jb_env_library(env);

	if (!vm) {
		jb_misuse(env, "the place for the result is null");
		return JNI_ERR;
	}
	*vm = library ? &library->vm : &jb_common_vm;
	return JNI_OK;
}
