#include "host/calls/run.h"

#include "host/calls/builtin_call.h"
#include "host/calls/native_call.h"
#include "host/check/watch.h"
#include "host/env/bindings.h"
#include "host/env/errors.h"
#include "host/env/exceptions.h"
#include "host/env/monitor.h"
#include "host/libraries/library.h"
#include "host/libraries/registry.h"

#define STACK_MARGIN ((size_t) 128 * 1024)

/* What may be used of a stack that is not the thread's own: half of a Fiber's, by default. */
#define FOREIGN_STACK_BUDGET ((size_t) 1024 * 1024)

/* A call in progress. Its references are locals of its own frame, so the callee may delete them. */
typedef struct {
	jb_method *method;
	jb_object *self;
	jobject receiver;
	jvalue arguments[JB_MAX_PARAMETERS];
} activation;

/* Leaves the references that it has made, if one argument is misused. */
static zend_always_inline bool enter_frame(jb_env *env, activation *call, const jvalue *arguments)
{
	const jb_method *method = call->method;
	jb_object *object;

	if (!jb_locals_reserve(env, method->parameter_count + 1)) {
		return jb_locals_exhausted(env);
	}
	call->receiver = jb_local_push(env, jb_retain(call->self), JB_TICKET_LOCAL);
	for (uint32_t i = 0; i < method->parameter_count; i++) {
		if (method->parameters[i] != JB_TYPE_OBJECT) {
			call->arguments[i] = jb_widen(method->parameters[i], arguments[i]);
		} else if (jb_resolve(env, arguments[i].l, "an argument", &object)) {
			call->arguments[i].l = object ? jb_local_push(env, jb_retain(object), JB_TICKET_LOCAL) : NULL;
		} else {
			return false;
		}
	}
	env->frame.base = env->top;
	env->frame.first_hole = 0;
	return true;
}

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

static zend_always_inline jvalue call_php(jb_env *env, const activation *call, jb_callback_id callbacks, uint32_t index)
{
	uint32_t upcalls = env->upcalls;

	if (UNEXPECTED(jb_env_has_error(env))) {
		jb_env_throw(env, "java/lang/Error", "PHP is not called after an error");
		return JB_NOTHING.primitive;
	}
	env->frame.method = NULL;
	env->upcalls = upcalls + 1;
	jb_unlock();
	jvalue result = jb_jni_upcall(jb_jni(env), callbacks, index, call->receiver, call->arguments);
	jb_lock();
	env->upcalls = upcalls;
	return result;
}

/* A built-in takes objects, and needs no frame. They are held, since it may run code that deletes their references. */
static zend_always_inline jb_hosted_value run_builtin(
	jb_env *env, const jb_method *method, jb_object *self, const jvalue *arguments)
{
	jb_hosted_value values[JB_MAX_PARAMETERS];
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
	jb_retain(self);
	jb_hosted_value result = count == method->parameter_count ? jb_builtin_run(env, method, self, values) : JB_NOTHING;
	jb_release(self);
	while (count-- > 0) {
		jb_release(method->parameters[count] == JB_TYPE_OBJECT ? values[count].object : NULL);
	}
	return result;
}

static zend_never_inline jvalue call_builtin(jb_env *env, const activation *call)
{
	jb_hosted_value result = run_builtin(env, call->method, call->self, call->arguments);

	return call->method->member.type == JB_TYPE_OBJECT ? (jvalue){.l = jb_local_adopt(env, result.object)}
													   : result.primitive;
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
static zend_always_inline jvalue dispatch(jb_env *env, activation *call)
{
	const jb_binding *binding;

	while (!(binding = jb_binding_of(env, call->method)) && UNEXPECTED(call->method->inherited)) {
		call->method = call->method->inherited;
	}
	jb_method *method = call->method;
	if (binding) {
		return call_php(env, call, binding->callbacks, binding->index);
	}
	if (method->builtin) {
		return call_builtin(env, call);
	}
	if (method->upcall.callbacks_field) {
		const jb_hosted_value *callbacks = jb_instance_slot(call->self, method->upcall.callbacks_field);
		return call_php(env, call, callbacks ? callbacks->j : 0, method->upcall.index);
	}
	if (method->fast.function || link_native(env, method)) {
		return jb_run_native(env, method, (void *) jb_jni(env), call->receiver, call->arguments);
	}
	return env->pending ? JB_NOTHING.primitive : call_builtin(env, call);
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

static zend_never_inline jb_hosted_value run_in_frame(
	jb_env *env, jb_method *method, jb_object *self, const jvalue *arguments)
{
	const jb_caller caller = {env->frame, env->top};
	activation call;

	call.method = method;
	call.self = self;
	jvalue result = EXPECTED(enter_frame(env, &call, arguments)) ? dispatch(env, &call) : JB_NOTHING.primitive;
	return jb_leave_frame(env, &caller, method->member.type, result);
}

jb_hosted_value jb_method_run(jb_env *env, jb_method *method, jb_object *self, const jvalue *arguments)
{
	const uint32_t depth = env->depth;

	if (UNEXPECTED(!arguments) && method->parameter_count > 0) {
		jb_misuse(env, "the arguments are null");
		return JB_NOTHING;
	}
	if (UNEXPECTED(!may_go_deeper(env, method))) {
		return JB_NOTHING;
	}
	/* Calling with an exception pending is a common slip, which HotSpot lets pass. */
	jb_object *earlier = env->pending;
	jb_object *locked = method->member.flags & JB_ACC_SYNCHRONIZED ? jb_retain(self) : NULL;

	env->pending = NULL;
	env->depth = depth + 1;
	if (UNEXPECTED(locked)) {
		jb_monitor_enter(env, locked);
	}
	jb_hosted_value value = method->builtin && !method->bindings ? run_builtin(env, method, self, arguments)
																 : run_in_frame(env, method, self, arguments);
	if (UNEXPECTED(locked)) {
		jb_monitor_exit(env, locked);
		jb_release(locked);
	}
	if (env->pending) {
		jb_release(earlier);
		jb_release(method->member.type == JB_TYPE_OBJECT ? value.object : NULL);
		value = JB_NOTHING;
	} else {
		env->pending = earlier;
	}
	env->depth = depth;
	return value;
}

jb_hosted_value jb_method_run_named(jb_env *env, jb_object *self, const char *name, const char *descriptor)
{
	return jb_method_run(env, jb_as_method(jb_member_find(self->class, name, descriptor, 0)), self, NULL);
}
