#include "host/bytecode/initializers.h"

#include "host/bytecode/interpreter.h"
#include "host/bytecode/recovery.h"
#include "host/classes/loader.h"
#include "host/env/exceptions.h"
#include "host/env/lacks.h"

#define INITIALIZER_ERROR "java/lang/ExceptionInInitializerError"

/* Waiting for another thread is rare, so the waiter just looks again. */
#define WAIT_MILLISECONDS 1

static bool has_default_method(jb_class *interface)
{
	jb_class_complete(interface);
	for (const jb_hosted_member *member = interface->members; member; member = member->next) {
		if (jb_member_is_method(member) && !(member->flags & (JB_ACC_ABSTRACT | JB_ACC_STATIC))) {
			return true;
		}
	}
	return false;
}

static bool is_listed(const jb_bytes *list, const jb_class *class)
{
	for (size_t i = 0; i < list->length / sizeof(jb_class *); i++) {
		if (((jb_class *const *) list->data)[i] == class) {
			return true;
		}
	}
	return false;
}

/* The JDK's interfaces wait until their fields are used, which spares reading them all. */
static bool initialize_interfaces(jb_env *env, const jb_class *class, jb_bytes *visited)
{
	for (uint32_t i = 0; i < class->interface_count; i++) {
		jb_class *interface = class->interfaces[i];
		if (jb_class_is_jdk(interface) || is_listed(visited, interface)) {
			continue;
		}
		jb_write(visited, (const void *) &interface, sizeof(jb_class *));
		if (!initialize_interfaces(env, interface, visited)
			|| (has_default_method(interface) && !jb_class_initialize(env, interface))) {
			return false;
		}
	}
	return true;
}

/* A superclass from the JDK waits likewise, if this class is a library's. */
static bool initialize_supertypes(jb_env *env, const jb_class *class)
{
	jb_class *superclass = class->superclass;
	jb_bytes visited = {0};

	if (!superclass || (class->flags & JB_ACC_INTERFACE)) {
		return true;
	}
	bool can_wait = jb_class_is_jdk(superclass) && !jb_class_is_jdk(class);
	bool initialized =
		(can_wait || jb_class_initialize(env, superclass)) && initialize_interfaces(env, class, &visited);
	jb_bytes_free(&visited);
	return initialized;
}

/* Makes an exception of a JDK class pending, with a cause whose count it takes. */
static bool throw_caused(jb_env *env, const char *class_name, const char *message, jb_object *cause)
{
	jb_env_throw(env, class_name, message ? "%s" : NULL, message);
	jb_store(&jb_instance_slot(env->pending, jb_cause_field)->object, cause);
	return false;
}

/* Whether to try again another time, since the process may outlive the cause by many requests. */
static bool is_blameless(const jb_class *class, jb_object *thrown)
{
	return jb_lack_of(thrown) == JB_LACK_TIME || jb_client.is_interrupted()
		|| (jb_class_is_jdk(class) && jb_is_instance(thrown, jb_jdk_class_named("java/lang/VirtualMachineError")));
}

static jb_class_state run_initializer(jb_env *env, jb_class *class)
{
	jb_class_complete(class);
	if (initialize_supertypes(env, class) && class->initializer) {
		jb_any_method(env, class->initializer, &class->object, NULL);
	}
	if (!env->pending) {
		return JB_CLASS_READY;
	}
	if (is_blameless(class, env->pending)) {
		return JB_CLASS_UNINITIALIZED;
	}
	if (jb_lack_behind(env->pending)) {
		jb_recover_initializer(env, class);
		return JB_CLASS_READY;
	}
	class->failure = jb_retain(env->pending);
	if (!jb_is_instance(env->pending, jb_jdk_class_named("java/lang/Error"))) {
		throw_caused(env, INITIALIZER_ERROR, NULL, jb_retain(env->pending));
	}
	return JB_CLASS_FAILED;
}

bool jb_class_initialize_slowly(jb_env *env, jb_class *class)
{
	static jb_condition never = JB_CONDITION_INITIALIZER;

	while (class->state == JB_CLASS_INITIALIZING && class->initializing_env != env) {
		jb_lock_wait(&never, WAIT_MILLISECONDS);
	}
	if (class->state == JB_CLASS_FAILED) {
		char *message = jb_format("Could not initialize class %s", class->java_name);
		throw_caused(env, "java/lang/NoClassDefFoundError", message, jb_retain(class->failure));
		free(message);
		return false;
	}
	/* A stand-in has nothing to run, but its class file may yet turn up. */
	if (class->state != JB_CLASS_UNINITIALIZED || class->origin == JB_ORIGIN_STAND_IN) {
		return true;
	}
	jb_object *earlier = env->pending;

	env->pending = NULL;
	class->state = JB_CLASS_INITIALIZING;
	class->initializing_env = env;
	env->initializer_count++;
	class->state = run_initializer(env, class);
	env->initializer_count--;
	if (env->pending) {
		jb_release(earlier);
		return false;
	}
	env->pending = earlier;
	return true;
}

bool jb_static_field_prepare(jb_env *env, jb_field *field, bool writes)
{
	/* Reading a constant initialises nothing, as in Java source. */
	if (!field->is_constant && !jb_class_initialize(env, field->member.owner)) {
		return false;
	}
	if (writes) {
		field->unset_because = NULL;
	}
	return !field->unset_because || jb_lack_field_value(env, field);
}

void jb_initializers_abandon(jb_env *env)
{
	jb_class *class;

	for (jb_class_id id = 1; env->initializer_count > 0 && (class = jb_class_at(id)); id++) {
		if (class->state == JB_CLASS_INITIALIZING && class->initializing_env == env) {
			class->state = JB_CLASS_UNINITIALIZED;
			env->initializer_count--;
		}
	}
}
