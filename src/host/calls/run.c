#include "host/calls/run.h"

#include "host/bytecode/initializers.h"
#include "host/calls/borrowers.h"
#include "host/calls/builtin_call.h"
#include "host/check/watch.h"
#include "host/env/bindings.h"
#include "host/env/errors.h"
#include "host/env/exceptions.h"
#include "host/env/lacks.h"
#include "host/env/monitor.h"
#include "host/heap/afterlife.h"
#include "host/libraries/library.h"
#include "host/libraries/native_call.h"
#include "host/libraries/registry.h"

#define STACK_MARGIN ((size_t) 128 * 1024)

/* What may be used of a stack that is not the thread's own: half of a Fiber's, by default. */
#define FOREIGN_STACK_BUDGET ((size_t) 1024 * 1024)

jvalue jb_run_native(jb_env *env, const jb_method *method, void *first, jobject receiver, const jvalue *arguments)
{
	const jb_prototype *prototype = method->prototype;
	void *function = method->native.function;
	bool is_watched = env->watched;
	jvalue words[JB_NATIVE_WORDS];
	jb_watched_call outer;

	words[0].l = first;
	words[1].l = receiver;
	for (uint32_t i = 0; i < method->parameter_count; i++) {
		words[prototype->positions[i]] = arguments[i];
	}
	env->frame.method = method;
	if (is_watched) {
		jb_watch_enter(env, &outer, arguments);
	}
	jb_unlock();
	jvalue result = prototype->call(prototype, function, words);
	jb_lock();
	if (is_watched) {
		jb_watch_leave(env, &outer, result);
	}
	return result;
}

/* Opens a frame, and makes the references that native code or PHP takes. The caller keeps their objects alive. */
static zend_always_inline jobject enter_frame(
	jb_env *env, const jb_method *method, jb_object *self, const jb_hosted_value *values, jvalue *arguments)
{
	jobject receiver = jb_local_push(env, self, JB_TICKET_ARGUMENT);

	for (uint32_t i = 0; i < method->parameter_count; i++) {
		bool is_object = method->parameters[i] == JB_TYPE_OBJECT && values[i].object;
		arguments[i] = values[i].primitive;
		if (is_object) {
			arguments[i].l = jb_local_push(env, values[i].object, JB_TICKET_ARGUMENT);
		}
	}
	env->frame.base = env->top;
	env->frame.first_hole = 0;
	return receiver;
}

static jvalue call_php(jb_env *env, const jb_binding *function, jobject receiver, const jvalue *arguments)
{
	const uint32_t upcalls = env->upcalls;
	const size_t due_floor = env->due_floor;

	if (UNEXPECTED(jb_env_has_error(env) || env->keeps_out_of_php)) {
		jb_env_throw(env, "java/lang/Error", "PHP is not called %s",
			env->keeps_out_of_php ? "while it frees an object" : "after an error");
		return JB_NOTHING.primitive;
	}
	env->frame.method = NULL;
	env->upcalls = upcalls + 1;
	env->due_floor = jb_heap.due_count > 0 ? jb_due_count() : 0;
	jb_unlock();
	jvalue result = jb_jni_upcall(jb_jni(env), function->callbacks, function->index, receiver, arguments);
	jb_lock();
	env->upcalls = upcalls;
	env->due_floor = due_floor;
	return result;
}

/* Runs a PHP function, or for NULL the method's native code. */
static zend_never_inline jb_hosted_value run_in_frame(
	jb_env *env, const jb_method *method, const jb_binding *function, jb_object *self, const jb_hosted_value *values)
{
	const jb_caller caller = {env->frame, env->top};
	jvalue arguments[JB_MAX_PARAMETERS];

	if (!jb_locals_reserve(env, method->parameter_count + 1)) {
		jb_locals_exhausted(env);
		return JB_NOTHING;
	}
	jobject receiver = enter_frame(env, method, self, values, arguments);
	jvalue result = function ? call_php(env, function, receiver, arguments)
							 : jb_run_native(env, method, (void *) jb_jni(env), receiver, arguments);
	return jb_leave_frame(env, &caller, method->member.type, result);
}

/* Readies a method's native code. Returns false if there is none, or with a failure if its library is refused. */
static zend_never_inline bool link_native(jb_env *env, jb_method *method)
{
	jb_error error = {0};

	if (!jb_registry_resolve(method)) {
		return false;
	}
	if (method->native.library && !jb_library_is_usable(method->native.library, &error)) {
		return jb_env_record(env, &error);
	}
	if (!method->prototype) {
		method->prototype = jb_prototype_make(method);
	}
	if (!method->bindings && !(method->member.flags & JB_ACC_SYNCHRONIZED)) {
		method->fast.function = method->native.function;
	}
	return true;
}

/* Runs the first that the method has of: a binding, a built-in, a Closure's function, native code, a fallback. */
static zend_always_inline jb_hosted_value dispatch(
	jb_env *env, jb_method *method, const jb_binding *binding, jb_object *self, const jb_hosted_value *arguments)
{
	if (binding) {
		return run_in_frame(env, method, binding, self, arguments);
	}
	if (method->upcall.callbacks_field) {
		const jb_hosted_value *callbacks = jb_instance_slot(self, method->upcall.callbacks_field);
		const jb_binding function = {.callbacks = callbacks ? callbacks->j : 0, .index = method->upcall.index};
		jb_hosted_value result = run_in_frame(env, method, &function, self, arguments);
		jb_borrower_keep_result(method, self, method->member.type == JB_TYPE_OBJECT ? result.object : NULL);
		return result;
	}
	if (!method->builtin && (method->fast.function || link_native(env, method))) {
		return run_in_frame(env, method, NULL, self, arguments);
	}
	return env->pending ? JB_NOTHING : jb_builtin_run(env, method, self, arguments);
}

static zend_never_inline bool stack_has_room(jb_env *env, uintptr_t here)
{
	char *lowest;

	if (env->stack_size == 0 && jb_thread_stack(&lowest, &env->stack_size)) {
		env->stack_lowest = (uintptr_t) lowest;
	}
	if (here - env->stack_lowest < env->stack_size) {
		return here - env->stack_lowest > MIN(STACK_MARGIN, env->stack_size / 4);
	}
	/* That call was on yet another stack if a Fiber has started since. */
	if (env->first_deep_call - here > 2 * FOREIGN_STACK_BUDGET) {
		env->first_deep_call = here;
	}
	return env->first_deep_call - here < FOREIGN_STACK_BUDGET;
}

static zend_always_inline bool may_go_deeper(jb_env *env, const jb_method *method)
{
	uintptr_t here = (uintptr_t) JB_STACK_POSITION();

	if (env->depth == JB_SHALLOW_DEPTH) {
		env->first_deep_call = here;
	}
	return EXPECTED(env->depth < JB_SHALLOW_DEPTH) || stack_has_room(env, here)
		|| jb_env_throw(env, "java/lang/StackOverflowError", "calling " JB_METHOD_FORMAT, JB_METHOD_PARTS(method));
}

static zend_never_inline jb_hosted_value dispatch_synchronized(
	jb_env *env, jb_method *method, const jb_binding *binding, jb_object *self, const jb_hosted_value *arguments)
{
	jb_monitor_enter(env, self);
	jb_hosted_value result = dispatch(env, method, binding, self, arguments);
	jb_monitor_exit(env, self);
	return result;
}

jb_hosted_value jb_method_call(jb_env *env, jb_method *method, jb_object *self, const jb_hosted_value *arguments)
{
	const uint32_t depth = env->depth;
	const jb_binding *binding;
	jb_hosted_value result;

	if (UNEXPECTED(!may_go_deeper(env, method))) {
		return JB_NOTHING;
	}
	while (!(binding = jb_binding_of(env, method)) && UNEXPECTED(method->inherited)) {
		method = method->inherited;
	}
	env->depth = depth + 1;
	if (!binding && !method->builtin && method->bytecode.source) {
		result = jb_interpret(env, method, self, arguments);
	} else if (UNEXPECTED(method->member.flags & JB_ACC_SYNCHRONIZED) && !method->builtin) {
		result = dispatch_synchronized(env, method, binding, self, arguments);
	} else {
		result = dispatch(env, method, binding, self, arguments);
	}
	env->depth = depth;
	if (UNEXPECTED(env->pending)) {
		jb_release(method->member.type == JB_TYPE_OBJECT ? result.object : NULL);
		return JB_NOTHING;
	}
	return result;
}

jb_hosted_value jb_method_call_named(
	jb_env *env, jb_object *self, const char *name, const char *descriptor, const jb_hosted_value *arguments)
{
	jb_method *method = jb_as_method(jb_member_find(self->class, name, descriptor, 0));
	return jb_method_call(env, method, self, arguments);
}

jb_hosted_value jb_method_call_static(
	jb_env *env, jb_class *class, const char *name, const char *descriptor, const jb_hosted_value *arguments)
{
	jb_method *method = jb_as_method(jb_member_find(class, name, descriptor, JB_ACC_STATIC));
	return jb_class_initialize(env, class) ? jb_method_call(env, method, &class->object, arguments) : JB_NOTHING;
}

/* Gives how many it has resolved. Their objects are held, since the callee may delete the caller's references. */
static uint32_t resolve_arguments(
	jb_env *env, const jb_method *method, const jvalue *arguments, jb_hosted_value *values)
{
	uint32_t count = 0;

	for (; count < method->parameter_count; count++) {
		if (method->parameters[count] != JB_TYPE_OBJECT) {
			values[count].primitive = jb_widen(method->parameters[count], arguments[count]);
		} else if (jb_resolve(env, arguments[count].l, "an argument", &values[count].object)) {
			jb_retain(values[count].object);
		} else {
			break;
		}
	}
	return count;
}

jb_hosted_value jb_method_run(jb_env *env, jb_method *method, jb_object *self, const jvalue *arguments)
{
	jb_hosted_value values[JB_MAX_PARAMETERS];

	if (UNEXPECTED(!arguments) && method->parameter_count > 0) {
		jb_misuse(env, "the arguments are null");
		return JB_NOTHING;
	}
	/* Calling with an exception pending is a common slip, which HotSpot lets pass. */
	jb_object *earlier = env->pending;

	env->pending = NULL;
	jb_retain(self);
	uint32_t count = resolve_arguments(env, method, arguments, values);
	jb_hosted_value result = count == method->parameter_count ? jb_method_call(env, method, self, values) : JB_NOTHING;
	if (!env->pending && !env->frame.method) {
		jb_borrowers_note(method, self, values, result);
	}
	jb_release(self);
	while (count-- > 0) {
		jb_release(method->parameters[count] == JB_TYPE_OBJECT ? values[count].object : NULL);
	}
	if (env->pending) {
		jb_release(earlier);
		jb_lack_report(env);
	} else {
		env->pending = earlier;
	}
	return result;
}

bool jb_class_prepare(jb_env *env, jb_class *class)
{
	if (jb_class_initialize(env, class)) {
		return true;
	}
	jb_lack_report(env);
	return false;
}
