#include "host/calls/by_id.h"

#include "host/bytecode/finalizers.h"
#include "host/calls/run.h"
#include "host/env/bindings.h"
#include "host/env/errors.h"
#include "host/env/objects.h"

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

jobject jb_construct(jb_env *env, jb_method *method, jclass reference, const jvalue *arguments)
{
	jb_class *class = jb_require_class(env, reference);
	const jb_object *earlier = env->pending;

	if (!class || (!method->is_constructor && !wrong_method(env, method, "is not a constructor"))) {
		return NULL;
	}
	jb_object *self = method->builtin || jb_class_prepare(env, class) ? jb_object_new(env, class) : NULL;
	if (self && select_for(env, method, self)) {
		jb_method_run(env, method, self, arguments);
	}
	if (env->pending != earlier) {
		jb_store(&self, NULL);
	}
	return jb_local_adopt(env, self);
}

/* Gives the method that is to run and its receiver, or NULL after misuse. */
static zend_always_inline jb_method *find_method(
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
		return method->builtin || jb_class_prepare(env, method->member.owner) ? method : NULL;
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
		return (jvalue){.l = jb_construct(env, method, class, arguments)};
	}
	method = find_method(env, kind, object, class, method, &self);
	if (UNEXPECTED(!method)) {
		return JB_NOTHING.primitive;
	}
	jb_hosted_value result = jb_method_run(env, method, self, arguments);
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

static zend_never_inline jvalue call_locked(JNIEnv *jni, const char *name, jb_call_kind kind, jb_type type,
	jobject object, jclass class, jmethodID id, const jvalue *arguments)
{
	jb_env *env = jb_env_of(jni);

	jb_lock();
	env->function = name;
	jb_method *method = jb_require_member(env, id, JB_TICKET_METHOD);
	jvalue result = method ? call_member(env, kind, type, object, class, method, arguments) : JB_NOTHING.primitive;
	/* Unless a native method has made it, this call is PHP's, or the outermost of a library's thread. */
	if (UNEXPECTED(jb_heap.due_count) && !env->frame.method) {
		jb_finalizers_run(env);
	}
	jb_unlock();
	return result;
}

/* The method of an ordinary call with only primitives, and its receiver; NULL for any other call. */
static zend_always_inline jb_method *simple_method(
	jb_env *env, jb_call_kind kind, jb_type type, jobject receiver, jmethodID id, jb_object **self)
{
	jb_method *method = (jb_method *) jb_member_by_id(id, JB_TICKET_METHOD);
	const jb_entry *entry = jb_strong_entry(env, receiver);

	if (UNEXPECTED(!method || !entry || method->has_references || method->member.type != type)) {
		return NULL;
	}
	*self = entry->object;
	if (kind == JB_CALL_VIRTUAL && !(method->member.flags & JB_ACC_STATIC)) {
		return jb_method_select(method, entry->object->class);
	}
	return kind == JB_CALL_STATIC && (method->member.flags & JB_ACC_STATIC) && *self == &method->member.owner->object
		? method
		: NULL;
}

/* In a process with one thread, a callback to PHP that passes only primitives needs no references of its own. */
jvalue jb_call_by_id(JNIEnv *jni, const char *name, jb_call_kind kind, jb_type type, jobject object, jclass class,
	jmethodID id, const jvalue *arguments)
{
	jb_env *env = jb_env_of(jni);
	jobject receiver = kind == JB_CALL_STATIC ? class : object;
	bool is_simple = JB_SINGLE_THREADED && !env->activation && !env->keeps_out_of_php && env->depth < JB_SHALLOW_DEPTH
		&& jb_env_has_no_failure(env) && arguments;
	jb_object *self;
	const jb_method *method = is_simple ? simple_method(env, kind, type, receiver, id, &self) : NULL;
	const jb_binding *binding = method ? jb_binding_of(env, method) : NULL;
	const jb_hosted_value *callbacks = method && !binding && method->upcall.callbacks_field
		? jb_instance_slot(self, method->upcall.callbacks_field)
		: NULL;

	if (!callbacks && (!binding || binding->env != env || (method->member.flags & JB_ACC_SYNCHRONIZED))) {
		return call_locked(jni, name, kind, type, object, class, id, arguments);
	}
	const jb_caller caller = {env->frame, env->top};
	const uint32_t depth = env->depth++;
	const uint32_t upcalls = env->upcalls++;

	env->frame = (jb_frame){.base = caller.top};
	jvalue result = jb_jni_upcall(jni, callbacks ? callbacks->j : binding->callbacks,
		callbacks ? method->upcall.index : binding->index, receiver, arguments);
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

void jb_read_arguments(jmethodID id, va_list list, jvalue *arguments)
{
	const jb_method *method = (const jb_method *) jb_member_by_id(id, JB_TICKET_METHOD);

	for (uint32_t i = 0; method && i < method->parameter_count; i++) {
		jb_type type = method->parameters[i];
		if (EXPECTED(type <= JB_TYPE_INT)) {
			arguments[i].i = va_arg(list, jint);
		} else if (type == JB_TYPE_OBJECT) {
			arguments[i].l = va_arg(list, jobject);
		} else if (type == JB_TYPE_LONG) {
			arguments[i].j = va_arg(list, jlong);
		} else if (type == JB_TYPE_FLOAT) {
			arguments[i].f = (jfloat) va_arg(list, double);
		} else {
			arguments[i].d = va_arg(list, double);
		}
	}
}
