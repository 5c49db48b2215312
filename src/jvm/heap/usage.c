#include "jvm/heap/usage.h"

#include "jvm/core/by_name.h"
#include "jvm/core/gate.h"

/* The JVM reports an allocation about this many times for each heap's worth, and nearly every object that is larger. */
#define SAMPLES_PER_HEAP 256

/* An object of this share of the heap may be too large for the young generation. */
#define LARGE_SHARE 32

_Atomic uint32_t jb_jvm_collections;

static jobject java_runtime;

/* What was in use after a collection, and the large objects since. Smaller ones are mostly garbage. */
static _Atomic size_t used;
static _Atomic size_t large_total;
static _Atomic uint32_t measured_collections;

static void JNICALL on_collection(jvmtiEnv *tools)
{
	jb_jvm_collections++;
	jb_client.note_heap_growth();
}

/* A large object goes straight to the old generation, which may fill with no collection before the last. */
static void JNICALL on_sample(jvmtiEnv *tools, JNIEnv *env, jthread thread, jobject object, jclass class, jlong size)
{
	if (size >= jb_jvm.heap_limit / LARGE_SHARE) {
		used += size;
		large_total += size;
		jb_client.note_heap_growth();
	}
}

static bool enable(jvmtiEnv *tools, jvmtiCapabilities capability, jvmtiEvent event)
{
	return (*tools)->AddCapabilities(tools, &capability) == JVMTI_ERROR_NONE
		&& (*tools)->SetEventNotificationMode(tools, JVMTI_ENABLE, event, NULL) == JVMTI_ERROR_NONE;
}

void jb_jvm_watch_heap(JNIEnv *env)
{
	const jvmtiEventCallbacks callbacks = {.GarbageCollectionFinish = on_collection, .SampledObjectAlloc = on_sample};
	jclass class = jb_jvm_class(env, "java/lang/Runtime");
	jobject runtime = jb_jvm_call_static(env, class, "getRuntime", "()Ljava/lang/Runtime;").l;
	jvmtiEnv *tools = runtime ? jb_jvm_new_tools((jvmtiCapabilities){0}) : NULL;

	if (!tools) {
		return;
	}
	java_runtime = (*env)->NewGlobalRef(env, runtime);
	jb_jvm.heap_limit = jb_jvm_call(env, runtime, "maxMemory", "()J").j;
	(*tools)->SetEventCallbacks(tools, &callbacks, sizeof(callbacks));
	enable(
		tools, (jvmtiCapabilities){.can_generate_garbage_collection_events = 1}, JVMTI_EVENT_GARBAGE_COLLECTION_FINISH);
	/* A profiler may have taken this event, which only one agent can have. */
	if (enable(tools, (jvmtiCapabilities){.can_generate_sampled_object_alloc_events = 1},
			JVMTI_EVENT_SAMPLED_OBJECT_ALLOC)) {
		(*tools)->SetHeapSamplingInterval(tools, (jint) MIN(jb_jvm.heap_limit / SAMPLES_PER_HEAP, INT32_MAX));
	}
}

static bool measure(JNIEnv *env, void *unused_context)
{
	jlong committed = jb_jvm_call(env, java_runtime, "totalMemory", "()J").j;
	jlong unused = jb_jvm_call(env, java_runtime, "freeMemory", "()J").j;

	used = MAX(committed - unused, 0);
	(*env)->ExceptionClear(env);
	return true;
}

jb_heap_usage jb_jvm_heap_usage(JNIEnv *env)
{
	uint32_t collections = jb_jvm_collections;

	if (atomic_exchange(&measured_collections, collections) != collections && !jb_gate_run(env, measure, NULL)) {
		jb_gate_forget_failure(env);
	}
	return (jb_heap_usage){.used = used, .limit = jb_jvm.heap_limit, .large_total = large_total};
}
