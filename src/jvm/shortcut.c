#include "jvm/shortcut.h"

#include "jvm/gate.h"
#include "jvm/helpers.h"
#include "jvm/options.h"
#include "jvm/platform.h"

#define HELPER "jnibridge/Shortcuts"
#define OLDEST_VERSION 22
#define SLOTS 4

/* A script that has made this many calls has run about as long as the stub takes to make. */
#define HOT_CALLS 1000000

/* Enough for the stub and its handler, beyond the room that the JVM demands below each Java frame. */
#define STACK_RESERVE (256 * 1024)

typedef jlong (*upcall_stub)(jint index, jlong first, jlong second, jlong third, jlong fourth);

typedef struct {
	jb_invoker through_jni;
	_Atomic(upcall_stub) stub; /* NULL until the background thread is done */
	jint index;
	uint32_t parameter_count;
	atomic_uint calls;
	atomic_bool requested;
} shortcut;

/* A global reference to what the call in progress threw. */
static JB_THREAD_LOCAL jthrowable thrown;

static jobject JNICALL resolve(JNIEnv *env, jclass helper, jlong reference)
{
	return (jobject) (intptr_t) reference;
}

static void JNICALL fail(JNIEnv *env, jclass helper, jthrowable throwable)
{
	thrown = (*env)->NewGlobalRef(env, throwable);
}

static void JNICALL rehearse(JNIEnv *env, jclass helper, jlong stub, jint index)
{
	((upcall_stub) (intptr_t) stub)(index, 0, 0, 0, 0);
	(*env)->DeleteGlobalRef(env, thrown);
	thrown = NULL;
}

static void JNICALL publish(JNIEnv *env, jclass helper, jlong record, jlong stub, jint index)
{
	shortcut *path = (shortcut *) (intptr_t) record;

	path->index = index;
	path->stub = (upcall_stub) (intptr_t) stub;
}

static ZEND_COLD bool rethrow(JNIEnv *env)
{
	(*env)->Throw(env, thrown);
	(*env)->DeleteGlobalRef(env, thrown);
	thrown = NULL;
	return false;
}

static bool take_shortcut(JNIEnv *env, jb_target *target, jobject receiver, const jvalue *arguments, jvalue *result)
{
	const shortcut *path = target->data;

	if (UNEXPECTED(!jb_gate_is_open() || JB_STACK_POSITION() - jb_thread_gate.stack_start < STACK_RESERVE)) {
		return path->through_jni(env, target, receiver, arguments, result);
	}

	uint32_t count = path->parameter_count;
	jlong first = count > 0 ? arguments[0].j : 0;
	jlong second = count > 1 ? arguments[1].j : 0;
	jlong third = count > 2 ? arguments[2].j : 0;
	if (target->kind == JB_CALL_STATIC) {
		result->j = path->stub(path->index, first, second, third, count > 3 ? arguments[3].j : 0);
	} else {
		result->j = path->stub(path->index, (jlong) (intptr_t) receiver, first, second, third);
	}
	return EXPECTED(!thrown) || rethrow(env);
}

static jclass define_helper(JNIEnv *env)
{
	jclass visible = jb_jvm_helper(env, HELPER);
	jbyteArray bytes = visible ? jb_jvm_helper_bytes(env, HELPER) : NULL;
	jclass hidden = jb_jvm_call_static(env, visible, "hiddenCopy", "([B)Ljava/lang/Class;", bytes).l;

	jb_jvm_register(env, hidden, "resolve", "(J)Ljava/lang/Object;", (void *) resolve);
	jb_jvm_register(env, hidden, "fail", "(Ljava/lang/Throwable;)V", (void *) fail);
	jb_jvm_register(env, hidden, "rehearse", "(JI)V", (void *) rehearse);
	return jb_jvm_register(env, hidden, "publish", "(JJI)V", (void *) publish) ? (*env)->NewGlobalRef(env, hidden)
																			   : NULL;
}

static jclass helper_class(JNIEnv *env)
{
	static jb_mutex lock = JB_MUTEX_INITIALIZER;
	static jclass helper;

	jb_mutex_lock(&lock);
	if (!helper) {
		helper = define_helper(env);
	}
	jclass found = helper;
	jb_mutex_unlock(&lock);
	return found;
}

/* The lookup that, like JNI, checks no access. */
static jobject trusted_lookup(JNIEnv *env)
{
	jclass class = jb_jvm_class(env, "java/lang/invoke/MethodHandles$Lookup");
	const char *type = "Ljava/lang/invoke/MethodHandles$Lookup;";
	jfieldID field = class ? (*env)->GetStaticFieldID(env, class, "IMPL_LOOKUP", type) : NULL;

	return field ? (*env)->GetStaticObjectField(env, class, field) : NULL;
}

/* Whatever goes wrong, the method simply stays with JNI. */
static bool request_shortcut(JNIEnv *env, void *context)
{
	const jb_target *target = context;
	jobject method = (*env)->ToReflectedMethod(env, target->owner, target->id, target->kind == JB_CALL_STATIC);

	jb_jvm_call_static(env, helper_class(env), "build",
		"(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/reflect/Method;J)V", trusted_lookup(env), method,
		(jlong) (intptr_t) target->data);
	(*env)->ExceptionClear(env);
	return true;
}

static bool count_call(JNIEnv *env, jb_target *target, jobject receiver, const jvalue *arguments, jvalue *result)
{
	shortcut *path = target->data;
	unsigned calls = atomic_load_explicit(&path->calls, memory_order_relaxed);

	/* Threads may lose one another's counts, which is cheaper than an exact one. */
	if (EXPECTED(calls < HOT_CALLS)) {
		atomic_store_explicit(&path->calls, calls + 1, memory_order_relaxed);
	} else if (path->stub) {
		target->invoke = take_shortcut;
	} else if (!path->requested && !atomic_exchange(&path->requested, true)) {
		jb_gate_run(env, request_shortcut, target);
	}
	return path->through_jni(env, target, receiver, arguments, result);
}

static bool has_shortcuts(void)
{
#ifdef WORDS_BIGENDIAN
	return false;
#else
	/* Past that size the JVM ends the stack sooner than the gate knows. */
	return jb_jvm.version >= OLDEST_VERSION && jb_platform_stack_limit() <= JB_JVM_MAX_STACK_SIZE;
#endif
}

void jb_shortcut_offer(jb_target *target, jb_invoker through_jni)
{
	uint32_t count = jb_descriptor_parameter_count(target->descriptor);
	bool fits = target->kind == JB_CALL_STATIC ? count <= SLOTS : target->kind == JB_CALL_VIRTUAL && count < SLOTS;

	if (!fits || target->result == JB_TYPE_OBJECT || !has_shortcuts()) {
		target->invoke = through_jni;
		return;
	}
	shortcut *path = pecalloc(1, sizeof(shortcut), true);
	path->through_jni = through_jni;
	path->parameter_count = count;
	target->data = path;
	atomic_thread_fence(memory_order_release);
	target->invoke = count_call;
}
