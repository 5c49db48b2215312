#include "jvm/calls/invokers.h"

#include "jvm/core/by_name.h"
#include "jvm/core/gate.h"
#include "jvm/core/helpers.h"

typedef struct {
	jb_invoker invoker;
	jb_jni_target *target;
	jobject receiver;
	const jvalue *arguments;
	jvalue *result;
} call_record;

JB_THREAD_LOCAL jclass jb_jvm_caller;

static bool make_call(JNIEnv *env, void *context)
{
	call_record *call = context;

	return call->invoker(env, call->target, call->receiver, call->arguments, call->result);
}

/*
 * HotSpot returns zero from a call that threw, so any other result saves ExceptionCheck, which costs an eighth of a
 * short call. JNI promises that only for constructors, and -Xcheck:jni warns of each other check that is left out.
 */
static zend_always_inline bool has_returned(JNIEnv *env, bool is_nonzero)
{
	return (is_nonzero && !jb_jvm.checks_jni) || !(*env)->ExceptionCheck(env);
}

/*
 * When a constructor throws, HotSpot keeps a local reference to the half-made object, which only a frame can free. That
 * would slow every `new`, so a constructor gets one once it has thrown.
 */
static jobject new_in_frame(JNIEnv *env, jclass class, jmethodID id, const jvalue *arguments)
{
	bool has_frame = (*env)->PushLocalFrame(env, 1) == JNI_OK;

	return has_frame ? (*env)->PopLocalFrame(env, (*env)->NewObjectA(env, class, id, arguments)) : NULL;
}

/* clang-format off */
#define DEFINE_INVOKER(name, statement, success) \
	static bool name(JNIEnv *env, jb_jni_target *target, jobject receiver, const jvalue *arguments, jvalue *result) \
	{ \
		if (UNEXPECTED(!jb_gate_is_open())) { \
			return jb_gate_pass(env, make_call, &(call_record){name, target, receiver, arguments, result}); \
		} \
		statement; \
		return success; \
	}

#define DEFINE_INVOKERS(Name, store, success) \
	DEFINE_INVOKER(static_##Name, \
		store (*env)->CallStatic##Name##MethodA(env, receiver, target->id, arguments), success) \
	DEFINE_INVOKER(virtual_##Name, \
		store (*env)->Call##Name##MethodA(env, receiver, target->id, arguments), success) \
	DEFINE_INVOKER(nonvirtual_##Name, \
		store (*env)->CallNonvirtual##Name##MethodA(env, receiver, target->owner, target->id, arguments), success)

#define DEFINE_PRIMITIVE_INVOKERS(NAME, Name, keyword, type, member, ...) \
	DEFINE_INVOKERS(Name, result->member =, has_returned(env, result->member != 0))

JB_PRIMITIVES(DEFINE_PRIMITIVE_INVOKERS)
DEFINE_INVOKERS(Object, result->l =, has_returned(env, result->l != NULL))
DEFINE_INVOKERS(Void, , !(*env)->ExceptionCheck(env))
DEFINE_INVOKER(construct_in_frame, result->l = new_in_frame(env, receiver, target->id, arguments), result->l != NULL)

static bool use_frame_from_now(jb_jni_target *target)
{
	target->invoke = construct_in_frame;
	return false;
}

DEFINE_INVOKER(construct, result->l = (*env)->NewObjectA(env, receiver, target->id, arguments),
	result->l != NULL || use_frame_from_now(target))

#define INVOKER_ROW(NAME, Name, ...) [JB_TYPE_##NAME] = {static_##Name, virtual_##Name, nonvirtual_##Name, construct},

static const jb_invoker invokers[][JB_CALL_CONSTRUCTOR + 1] = {
	JB_PRIMITIVES(INVOKER_ROW)
	INVOKER_ROW(OBJECT, Object, )
	INVOKER_ROW(VOID, Void, )
};
/* clang-format on */

static jb_invoker plain_invoker(const jb_jni_target *target)
{
	return invokers[target->result][target->kind];
}

static bool returns_reference(const jb_jni_target *target)
{
	return target->result == JB_TYPE_OBJECT || target->kind == JB_CALL_CONSTRUCTOR;
}

/* The body of Caller.call(), whose frame a caller-sensitive method sees. A local reference leaves as its result. */
static jobject JNICALL call_within_caller(JNIEnv *env, jclass caller, jlong address)
{
	call_record *call = (call_record *) (intptr_t) address;

	return make_call(env, call) && returns_reference(call->target) ? call->result->l : NULL;
}

bool jb_jvm_bind_caller(JNIEnv *env, jclass caller)
{
	return jb_jvm_register(env, caller, "call", "(J)Ljava/lang/Object;", (void *) call_within_caller);
}

static bool call_from_caller(
	JNIEnv *env, jb_jni_target *target, jobject receiver, const jvalue *arguments, jvalue *result)
{
	if (!jb_gate_is_open()) {
		return jb_gate_pass(env, make_call, &(call_record){call_from_caller, target, receiver, arguments, result});
	}

	/* A local reference is good only in the frame that made it, so global ones stand in. */
	jvalue shared[JB_MAX_PARAMETERS];
	jobject globals[1 + JB_MAX_PARAMETERS] = {(*env)->NewGlobalRef(env, receiver)};
	size_t count = 0;
	for (const char *type = target->descriptor + 1; *type != ')'; type = jb_descriptor_next(type), count++) {
		shared[count] = arguments[count];
		if (jb_type_of(type) == JB_TYPE_OBJECT) {
			shared[count].l = globals[1 + count] = (*env)->NewGlobalRef(env, arguments[count].l);
		}
	}

	call_record call = {plain_invoker(target), target, globals[0], shared, result};
	jclass caller = jb_jvm_caller ? jb_jvm_caller : target->data;
	jobject returned = jb_jvm_call_static(env, caller, "call", "(J)Ljava/lang/Object;", (jlong) (intptr_t) &call).l;
	if (returns_reference(target)) {
		result->l = returned;
	}
	for (size_t i = 0; i <= count; i++) {
		(*env)->DeleteGlobalRef(env, globals[i]);
	}
	return !(*env)->ExceptionCheck(env);
}

/* MemberName has the JVM's own verdict. Reading the method's annotations instead would take 20 ms the first time. */
static bool is_caller_sensitive(JNIEnv *env, jobject method)
{
	jclass member_name = jb_jvm_class(env, "java/lang/invoke/MemberName");
	jobject member = jb_jvm_new(env, member_name, "(Ljava/lang/reflect/Method;)V", method);
	bool sensitive = jb_jvm_call(env, member, "isCallerSensitive", "()Z").z;

	/* A frame too many does no harm, so that is the answer for a JVM that has no such class. */
	return sensitive || jb_jvm_catch(env, "java/lang/LinkageError");
}

/* ObjectInputStream, and whatever is built on it, looks for classes with the nearest loader on the stack. */
static bool loads_classes(JNIEnv *env, jobject method)
{
	jobjectArray declared = jb_jvm_call(env, method, "getExceptionTypes", "()[Ljava/lang/Class;").l;
	jclass not_found = jb_jvm_class(env, "java/lang/ClassNotFoundException");
	bool declares = false;

	for (jsize i = 0; not_found && declared && !declares && i < (*env)->GetArrayLength(env, declared); i++) {
		declares = (*env)->IsSameObject(env, (*env)->GetObjectArrayElement(env, declared, i), not_found);
	}
	return declares;
}

static bool choose_invoker(JNIEnv *env, void *context)
{
	jb_jni_target *target = context;
	jobject method = (*env)->ToReflectedMethod(env, target->owner, target->id, target->kind == JB_CALL_STATIC);
	bool needs_caller = is_caller_sensitive(env, method) || loads_classes(env, method);
	jclass caller = needs_caller ? jb_jvm_helper(env, "jnibridge/Caller") : NULL;

	jb_jvm_bind_caller(env, caller);
	if ((*env)->ExceptionCheck(env)) {
		return false;
	}
	target->data = caller;
	atomic_thread_fence(memory_order_release);
	target->invoke = caller ? call_from_caller : plain_invoker(target);
	return true;
}

/* Choosing runs Java code. If the stack or the heap is too full for that, this call fails and the next tries again. */
static bool choose_and_call(
	JNIEnv *env, jb_jni_target *target, jobject receiver, const jvalue *arguments, jvalue *result)
{
	static jb_mutex lock = JB_MUTEX_INITIALIZER;

	jb_mutex_lock(&lock);
	bool chosen = target->invoke != choose_and_call || jb_gate_run(env, choose_invoker, target);
	jb_mutex_unlock(&lock);
	return chosen && target->invoke(env, target, receiver, arguments, result);
}

bool jb_jvm_prepare(JNIEnv *env, jb_jni_target *target)
{
	/* Only the JDK's own methods can look at their caller. */
	bool may_look = target->kind != JB_CALL_CONSTRUCTOR && jb_jvm_is_jdk_class(env, target->owner);

	target->invoke = may_look ? choose_and_call : plain_invoker(target);
	/* Even one half-made object would keep an unloadable class until the request ends. */
	if (target->kind == JB_CALL_CONSTRUCTOR && (*env)->GetObjectRefType(env, target->owner) == JNIWeakGlobalRefType) {
		target->invoke = construct_in_frame;
	}
	return true;
}
