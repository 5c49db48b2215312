#include "jvm/heap.h"

#include "jvm/gate.h"
#include "jvm/heap_walk.h"
#include "jvm/helpers.h"
#include "jvm/subclass.h"

#define TRIAL "jnibridge/Trial"

/* From this version on, an option can turn finalizers off. */
#define FIRST_WITH_OPTIONAL_FINALIZERS 18

/* The JVM reports an allocation about this many times for each heap's worth, and nearly every object that is larger. */
#define SAMPLES_PER_HEAP 256

/* An object of this share of the heap may be too large for the young generation. */
#define LARGE_SHARE 32

_Atomic uint32_t jb_jvm_collections;

static jobject java_runtime;
static jlong heap_limit;

/* What was in use after a collection, and the large objects since. Others are mostly garbage, which the next will show.
 */
static _Atomic size_t used;
static _Atomic size_t large_total;
static _Atomic uint32_t measured_collections;

static void JNICALL on_collection(jvmtiEnv *tools)
{
	jb_jvm_collections++;
	jb_jvm.client->note_heap_growth();
}

/* A large object goes straight to the old generation, which may fill with no collection before the last. */
static void JNICALL on_sample(jvmtiEnv *tools, JNIEnv *env, jthread thread, jobject object, jclass class, jlong size)
{
	if (size >= heap_limit / LARGE_SHARE) {
		used += size;
		large_total += size;
		jb_jvm.client->note_heap_growth();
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
	heap_limit = jb_jvm_call(env, runtime, "maxMemory", "()J").j;
	(*tools)->SetEventCallbacks(tools, &callbacks, sizeof(callbacks));
	enable(
		tools, (jvmtiCapabilities){.can_generate_garbage_collection_events = 1}, JVMTI_EVENT_GARBAGE_COLLECTION_FINISH);
	/* A profiler may have taken this event, which only one agent can have. */
	if (enable(tools, (jvmtiCapabilities){.can_generate_sampled_object_alloc_events = 1},
			JVMTI_EVENT_SAMPLED_OBJECT_ALLOC)) {
		(*tools)->SetHeapSamplingInterval(tools, (jint) MIN(heap_limit / SAMPLES_PER_HEAP, INT32_MAX));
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

/* Where the gate is shut, there is nothing to report. */
static void run_if_possible(JNIEnv *env, jb_gate_work work, void *context)
{
	jb_error ignored = {0};

	if (!jb_gate_run(env, work, context)) {
		(*env)->ExceptionClear(env);
		jb_gate_take_error(env, &ignored);
		jb_error_clear(&ignored);
	}
}

jb_heap_usage jb_jvm_heap_usage(JNIEnv *env)
{
	uint32_t collections = jb_jvm_collections;

	if (atomic_exchange(&measured_collections, collections) != collections) {
		run_if_possible(env, measure, NULL);
	}
	return (jb_heap_usage){used, heap_limit, large_total};
}

/* Unlike System.gc(), no option turns this off. */
static void force_collection(void)
{
	(*jb_jvm.tools)->ForceGarbageCollection(jb_jvm.tools);
	/* A concurrent collector clears references after its last pause. */
	jb_jvm_collections++;
}

/* The object of each node: what its reference or its owner names, else null. */
static jobjectArray gather_objects(JNIEnv *env, const jb_held_graph *graph)
{
	jobjectArray objects = (*env)->NewObjectArray(env, graph->node_count, jb_jvm.object_class, NULL);

	for (jint i = 0; objects && i < graph->node_count; i++) {
		const jb_held_node *node = &graph->nodes[i];
		jobject object = (*env)->NewLocalRef(env, node->reference ? *node->reference : node->owner);
		(*env)->SetObjectArrayElement(env, objects, i, object);
		(*env)->DeleteLocalRef(env, object);
	}
	return objects;
}

/* Sets what a proxy holds, which outside a trial is itself. */
static void JNICALL hold(JNIEnv *env, jclass trial, jobject proxy, jobject held)
{
	jfieldID field = (*env)->GetFieldID(env, (*env)->GetObjectClass(env, proxy), JB_ORIGINAL_FIELD, JB_ORIGINAL_TYPE);

	if (field) {
		(*env)->SetObjectField(env, proxy, field, held);
	}
}

/* Returns a local reference to a Trial, or NULL. */
static jobject open_trial(JNIEnv *env, const jb_held_graph *graph)
{
	jclass class = jb_jvm_helper(env, TRIAL);
	if (!jb_jvm_register(env, class, "hold", "(Ljava/lang/Object;Ljava/lang/Object;)V", (void *) hold)) {
		return NULL;
	}
	jobjectArray objects = gather_objects(env, graph);
	jbooleanArray owners = objects ? (*env)->NewBooleanArray(env, graph->node_count) : NULL;
	jintArray edges = owners ? (*env)->NewIntArray(env, 2 * graph->edge_count) : NULL;
	if (!edges) {
		return NULL;
	}
	for (jint i = 0; i < graph->node_count; i++) {
		(*env)->SetBooleanArrayRegion(env, owners, i, 1, &(jboolean){graph->nodes[i].owner != NULL});
	}
	(*env)->SetIntArrayRegion(env, edges, 0, 2 * graph->edge_count, graph->edges);
	jobject trial = jb_jvm_new(env, class, "([Ljava/lang/Object;[Z[I)V", objects, owners, edges);
	(*env)->DeleteLocalRef(env, objects);
	return trial;
}

/* Collects with nothing holding the trial. Returns a new local reference to it, or NULL if the JVM has freed it. */
static jobject collect_without(JNIEnv *env, jobject trial, jweak watch)
{
	(*env)->DeleteLocalRef(env, trial);
	force_collection();
	trial = (*env)->NewLocalRef(env, watch);
	(*env)->DeleteWeakGlobalRef(env, watch);
	return trial;
}

/* A trial relies on its finalizer, so an empty one is tried first. */
static bool trials_survive(JNIEnv *env)
{
	static enum {
		UNKNOWN,
		YES,
		NO
	} _Atomic answer;

	if (answer == UNKNOWN && jb_jvm.version >= FIRST_WITH_OPTIONAL_FINALIZERS) {
		jobject trial = open_trial(env, &(jb_held_graph){0});
		jweak watch = trial ? (*env)->NewWeakGlobalRef(env, trial) : NULL;
		if (!watch) {
			return false;
		}
		answer = collect_without(env, trial, watch) ? YES : NO;
	}
	return answer != NO;
}

/* Nothing between the deleting of the references and their return may keep them from returning. */
static void run_trial(JNIEnv *env, jobject *trial, jb_held_graph *graph)
{
	jfieldID field = (*env)->GetFieldID(env, jb_jvm_helper(env, TRIAL), "objects", "[Ljava/lang/Object;");
	jweak watch = field ? (*env)->NewWeakGlobalRef(env, *trial) : NULL;

	if (!watch) {
		return;
	}
	for (jint i = 0; i < graph->node_count; i++) {
		if (graph->nodes[i].reference) {
			(*env)->DeleteGlobalRef(env, *graph->nodes[i].reference);
		}
	}
	if (graph->keeps_intact) {
		(*env)->DeleteWeakGlobalRef(env, watch);
		jb_jvm_walk_heap(env, graph, *trial);
	} else {
		*trial = collect_without(env, *trial, watch);
	}
	jobjectArray objects = (*env)->GetObjectField(env, *trial, field);
	for (jint i = 0; i < graph->node_count; i++) {
		if (graph->nodes[i].reference) {
			jobject object = (*env)->GetObjectArrayElement(env, objects, i);
			*graph->nodes[i].reference = (*env)->NewGlobalRef(env, object);
			(*env)->DeleteLocalRef(env, object);
		}
	}
}

static bool collect(JNIEnv *env, void *context)
{
	jb_held_graph *graph = context;
	jobject trial = graph && (graph->keeps_intact || trials_survive(env)) ? open_trial(env, graph) : NULL;

	if (!trial) {
		(*env)->ExceptionClear(env);
		force_collection();
		return true;
	}
	run_trial(env, &trial, graph);
	(*env)->ExceptionClear(env);
	jbooleanArray verdicts = jb_jvm_call(env, trial, "close", "()[Z").l;
	for (jint i = 0; verdicts && !graph->keeps_intact && i < graph->node_count; i++) {
		jboolean is_unreachable;
		(*env)->GetBooleanArrayRegion(env, verdicts, i, 1, &is_unreachable);
		graph->nodes[i].is_unreachable = is_unreachable;
	}
	return verdicts != NULL;
}

void jb_jvm_collect(JNIEnv *env, jb_held_graph *graph)
{
	run_if_possible(env, collect, graph);
}
