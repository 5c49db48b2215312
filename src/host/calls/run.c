#include "host/calls/run.h"

#include "host/builtins/builtins.h"
#include "host/calls/native_call.h"
#include "host/check/watch.h"
#include "host/env/exceptions.h"
#include "host/env/monitor.h"
#include "host/env/references.h"
#include "host/heap/lock.h"
#include "host/jni/objects.h"
#include "host/libraries/registry.h"

/* Calls may nest this deep before the stack is measured. */
#define SHALLOW_DEPTH 4
#define STACK_MARGIN ((size_t) 128 * 1024)

/* What may be used of a stack that is not the thread's own: half of a Fiber's, by default. */
#define FOREIGN_STACK_BUDGET ((size_t) 1024 * 1024)

#ifdef _MSC_VER
#define STACK_POSITION() _AddressOfReturnAddress()
#else
#define STACK_POSITION() __builtin_frame_address(0)
#endif

/* A call in progress. Its references are locals of its own frame, so the callee may delete them. */
typedef struct {
	jb_method *method;
	jb_object *self;
	jobject receiver;
	jvalue arguments[JB_MAX_PARAMETERS];
} activation;

static zend_always_inline jb_value leave_frame(jb_env *env, const jb_caller *caller, jb_type type, jvalue result)
{
	jb_value value = JB_NOTHING;

	if (!env->pending && type == JB_TYPE_OBJECT) {
		env->function = "Returning";
		jb_resolve(env, result.l, "the result", &value.object);
		jb_retain(value.object);
	} else if (!env->pending && type != JB_TYPE_VOID) {
		value.primitive = type == JB_TYPE_BOOLEAN ? jb_widen(type, result) : result;
	}
	jb_locals_drop(env, caller->top);
	env->frame = caller->frame;
	return value;
}

jb_value jb_leave_frame(jb_env *env, const jb_caller *caller, jb_type type, jvalue result)
{
	return leave_frame(env, caller, type, result);
}

/* Leaves the references that it has made, if one argument is misused. */
static zend_always_inline bool enter_frame(jb_env *env, activation *call, const jvalue *arguments)
{
	const jb_method *method = call->method;
	jb_object *object;

	if (UNEXPECTED(!arguments) && method->parameter_count > 0) {
		return jb_misuse(env, "the arguments are null");
	}
	if (!jb_locals_reserve(env, method->parameter_count + 1)) {
		return jb_locals_exhausted(env);
	}
	call->receiver = jb_local_push(env, jb_retain(call->self), JB_HANDLE_LOCAL);
	for (uint32_t i = 0; i < method->parameter_count; i++) {
		if (method->parameters[i] != JB_TYPE_OBJECT) {
			call->arguments[i] = jb_widen(method->parameters[i], arguments[i]);
		} else if (jb_resolve(env, arguments[i].l, "an argument", &object)) {
			call->arguments[i].l = object ? jb_local_push(env, jb_retain(object), JB_HANDLE_LOCAL) : NULL;
		} else {
			return false;
		}
	}
	env->frame.base = env->top;
	env->frame.first_hole = 0;
	return true;
}

static zend_never_inline jvalue call_native(jb_env *env, const activation *call)
{
	const jb_method *method = call->method;
	const jb_prototype *prototype = method->prototype;
	void *function = method->native.function;
	bool is_watched = env->watched;
	jvalue words[JB_NATIVE_WORDS];
	jb_watched_call outer;

	words[0].l = (jobject) jb_jni(env);
	words[1].l = call->receiver;
	for (uint32_t i = 0; i < method->parameter_count; i++) {
		words[prototype->positions[i]] = call->arguments[i];
	}
	env->frame.method = method;
	if (is_watched) {
		jb_watch_enter(env, &outer, call->arguments);
	}
	jb_unlock();
	jvalue result = prototype->call(prototype, function, words);
	jb_lock();
	if (is_watched) {
		jb_watch_leave(env, &outer, result);
	}
	return result;
}

static zend_always_inline jvalue call_php(
	jb_env *env, const activation *call, jb_callback_handle handle, uint32_t index)
{
	uint32_t upcalls = env->upcalls;

	if (UNEXPECTED(jb_env_has_failed(env))) {
		jb_env_throw(env, "java/lang/Error", "PHP is not called after an error");
		return JB_NOTHING.primitive;
	}
	env->frame.method = NULL;
	env->upcalls = upcalls + 1;
	jb_unlock();
	jvalue result = jb_host_client->upcall(jb_jni(env), handle, index, call->receiver, call->arguments);
	jb_lock();
	env->upcalls = upcalls;
	return result;
}

static zend_never_inline jvalue call_builtin(jb_env *env, const activation *call)
{
	const jb_method *method = call->method;
	jb_value values[JB_MAX_PARAMETERS];

	for (uint32_t i = 0; i < method->parameter_count; i++) {
		values[i].primitive = call->arguments[i];
		if (method->parameters[i] == JB_TYPE_OBJECT) {
			values[i].object = jb_peek(env, call->arguments[i].l);
		}
	}
	jb_value result = jb_builtin_run(env, method, call->self, values);
	return method->member.type == JB_TYPE_OBJECT ? (jvalue){.l = jb_local_adopt(env, result.object)} : result.primitive;
}

static zend_always_inline jvalue dispatch(jb_env *env, activation *call)
{
	const jb_binding *binding;

	while (!(binding = jb_registry_binding(env, call->method)) && UNEXPECTED(call->method->inherited)) {
		call->method = call->method->inherited;
	}
	jb_method *method = call->method;
	if (binding) {
		return call_php(env, call, binding->handle, binding->index);
	}
	if (method->builtin) {
		return call_builtin(env, call);
	}
	if (method->upcall.handle_field) {
		const jb_value *handle = jb_instance_slot(call->self, method->upcall.handle_field);
		return call_php(env, call, handle ? handle->j : 0, method->upcall.index);
	}
	if (method->fast.function || jb_registry_link(env, method)) {
		return call_native(env, call);
	}
	return env->pending ? JB_NOTHING.primitive : call_builtin(env, call);
}

/* Calling with an exception pending is a common slip, which HotSpot lets pass. */
static zend_never_inline jb_value dispatch_with_care(jb_env *env, activation *call, const jb_caller *caller)
{
	bool is_synchronized = (call->method->member.flags & JB_ACC_SYNCHRONIZED) != 0;
	jb_object *self = jb_retain(call->self);
	jb_object *earlier = env->pending;

	env->pending = NULL;
	if (is_synchronized) {
		jb_monitor_enter(env, self);
	}
	jvalue result = dispatch(env, call);
	if (is_synchronized) {
		jb_monitor_exit(env, self);
	}
	jb_value value = jb_leave_frame(env, caller, call->method->member.type, result);
	if (env->pending) {
		jb_release(earlier);
	} else {
		env->pending = earlier;
	}
	jb_release(self);
	return value;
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
	uintptr_t here = (uintptr_t) STACK_POSITION();

	if (env->depth == SHALLOW_DEPTH) {
		env->first_deep_call = here;
	}
	return EXPECTED(env->depth < SHALLOW_DEPTH) || stack_has_room(env, here)
		|| jb_env_throw(env, "java/lang/StackOverflowError", "calling " JB_METHOD_FORMAT, JB_METHOD_PARTS(method));
}

static zend_always_inline jb_value run(jb_env *env, jb_method *method, jb_object *self, const jvalue *arguments)
{
	const jb_caller caller = {env->frame, env->top};
	uint32_t depth = env->depth;
	activation call;
	jb_value value;

	call.method = method;
	call.self = self;
	if (UNEXPECTED(!may_go_deeper(env, method) || !enter_frame(env, &call, arguments))) {
		return jb_leave_frame(env, &caller, JB_TYPE_VOID, JB_NOTHING.primitive);
	}
	env->depth = depth + 1;
	if (UNEXPECTED(env->pending || (method->member.flags & JB_ACC_SYNCHRONIZED))) {
		value = dispatch_with_care(env, &call, &caller);
	} else {
		value = leave_frame(env, &caller, method->member.type, dispatch(env, &call));
	}
	env->depth = depth;
	return value;
}

jb_value jb_method_run(jb_env *env, jb_method *method, jb_object *self, const jvalue *arguments)
{
	return run(env, method, self, arguments);
}

jb_value jb_method_run_named(jb_env *env, jb_object *self, const char *name, const char *descriptor)
{
	return jb_method_run(env, jb_as_method(jb_member_find(self->class, name, descriptor, 0)), self, NULL);
}

static ZEND_COLD jb_method *wrong_method(jb_env *env, const jb_method *method, const char *problem)
{
	jb_misuse(env, "the method " JB_METHOD_FORMAT " %s", JB_METHOD_PARTS(method), problem);
	return NULL;
}

/* What a virtual call would run. Reports an object that has no such method. */
static zend_always_inline jb_method *select_for(jb_env *env, jb_method *method, const jb_object *self)
{
	jb_method *selected = jb_method_select(method, self->class);

	if (UNEXPECTED(!selected)) {
		jb_misuse(
			env, "an instance of %s has no method " JB_METHOD_FORMAT, self->class->java_name, JB_METHOD_PARTS(method));
	}
	return selected;
}

static zend_never_inline jobject construct(jb_env *env, jb_method *method, jclass reference, const jvalue *arguments)
{
	jb_class *class = jb_require_class(env, reference);
	const jb_object *earlier = env->pending;

	if (!class || (!method->is_constructor && !wrong_method(env, method, "is not a constructor"))) {
		return NULL;
	}
	jb_object *self = jb_object_new(env, class);
	if (self && select_for(env, method, self)) {
		jb_method_run(env, method, self, arguments);
	}
	if (env->pending != earlier) {
		jb_store(&self, NULL);
	}
	return jb_local_adopt(env, self);
}

/* Gives the method that is to run and its receiver, or NULL after misuse. */
static zend_always_inline jb_method *find_target(
	jb_env *env, jb_call_kind kind, jobject object, jclass class, jb_method *method, jb_object **self)
{
	if (UNEXPECTED(!jb_member_serves(&method->member, kind == JB_CALL_STATIC ? JB_ACC_STATIC : 0))) {
		return wrong_method(env, method, kind == JB_CALL_STATIC ? "is not static" : "is static");
	}
	if (kind != JB_CALL_VIRTUAL && !jb_require_class(env, class)) {
		return NULL;
	}
	if (kind == JB_CALL_STATIC) {
		*self = &method->member.owner->object;
		return method;
	}
	*self = jb_require(env, object, "the object");
	jb_method *selected = *self ? select_for(env, method, *self) : NULL;
	return selected && kind == JB_CALL_NONVIRTUAL ? method : selected;
}

static zend_always_inline jvalue call_member(jb_env *env, jb_call_kind kind, jb_type type, jobject object, jclass class,
	jb_method *method, const jvalue *arguments)
{
	jb_object *self;

	if (kind == JB_CALL_CONSTRUCTOR) {
		return (jvalue){.l = construct(env, method, class, arguments)};
	}
	method = find_target(env, kind, object, class, method, &self);
	if (UNEXPECTED(!method)) {
		return JB_NOTHING.primitive;
	}
	jb_value result = run(env, method, self, arguments);
	if (EXPECTED(method->member.type == type)) {
		return type == JB_TYPE_OBJECT ? (jvalue){.l = jb_local_adopt(env, result.object)} : result.primitive;
	}

	/* Libraries often name the wrong result type when they do not use the result. */
	if (method->member.type == JB_TYPE_OBJECT) {
		jb_release(result.object);
	}
	bool is_number = method->member.type != JB_TYPE_OBJECT && type != JB_TYPE_OBJECT;
	return is_number ? jb_widen(method->member.type, result.primitive) : JB_NOTHING.primitive;
}

static zend_never_inline jvalue call_anything(JNIEnv *jni, const char *name, jb_call_kind kind, jb_type type,
	jobject object, jclass class, jmethodID id, const jvalue *arguments)
{
	jb_env *env = jb_env_of(jni);

	jb_lock();
	env->function = name;
	jb_method *method = jb_require_member(env, id, JB_HANDLE_METHOD);
	jvalue result = method ? call_member(env, kind, type, object, class, method, arguments) : JB_NOTHING.primitive;
	jb_unlock();
	return result;
}

/* The method of an ordinary call with only primitives, and its receiver; NULL for any other call. */
static zend_always_inline jb_method *simple_target(
	jb_env *env, jb_call_kind kind, jb_type type, jobject receiver, jmethodID id, jb_object **self)
{
	jb_method *method = (jb_method *) jb_member_by_id(id, JB_HANDLE_METHOD);
	const jb_entry *entry = jb_strong_entry(env, receiver);

	if (UNEXPECTED(!method || !entry || method->has_references || method->member.type != type)) {
		return NULL;
	}
	*self = entry->object;
	if (kind == JB_CALL_VIRTUAL && !(method->member.flags & JB_ACC_STATIC)) {
		return jb_method_select(method, entry->object->class);
	}
	return kind == JB_CALL_STATIC && (method->member.flags & JB_ACC_STATIC) && *self == &method->member.owner->object ? method : NULL;
}

/* The commonest callback needs no lock, and no references of its own. */
jvalue jb_call_by_id(JNIEnv *jni, const char *name, jb_call_kind kind, jb_type type, jobject object, jclass class,
	jmethodID id, const jvalue *arguments)
{
	jb_env *env = jb_env_of(jni);
	jobject receiver = kind == JB_CALL_STATIC ? class : object;
	bool is_calm = JB_SINGLE_THREADED && env->depth < SHALLOW_DEPTH && jb_env_is_untroubled(env) && arguments;
	jb_object *self;
	const jb_method *method = is_calm ? simple_target(env, kind, type, receiver, id, &self) : NULL;
	const jb_binding *binding = method ? method->bindings : NULL;
	const jb_value *handle =
		method && !binding && method->upcall.handle_field ? jb_instance_slot(self, method->upcall.handle_field) : NULL;

	if (!handle && (!binding || binding->env != env || (method->member.flags & JB_ACC_SYNCHRONIZED))) {
		return call_anything(jni, name, kind, type, object, class, id, arguments);
	}
	const jb_caller caller = {env->frame, env->top};
	const uint32_t depth = env->depth++;
	const uint32_t upcalls = env->upcalls++;

	env->frame = (jb_frame){.base = caller.top};
	jvalue result = jb_host_client->upcall(
		jni, handle ? handle->j : binding->handle, handle ? method->upcall.index : binding->index, receiver, arguments);
	env->depth = depth;
	env->upcalls = upcalls;
	if (UNEXPECTED(env->top != caller.top || env->pending)) {
		jb_lock();
		result = jb_leave_frame(env, &caller, type, result).primitive;
		jb_unlock();
	}
	env->frame = caller.frame;
	return result;
}
