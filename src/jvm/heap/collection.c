#include "jvm/heap/collection.h"

#include "jvm/callbacks/subclass.h"
#include "jvm/core/by_name.h"
#include "jvm/core/gate.h"
#include "jvm/core/helpers.h"
#include "jvm/heap/usage.h"
#include "jvm/heap/walk.h"

#define TRIAL "jnibridge/Trial"

/* From this version on, an option can turn finalizers off. */
#define FIRST_WITH_OPTIONAL_FINALIZERS 18

/* Unlike System.gc(), no option turns this off. */
static void force_collection(void)
{
	(*jb_jvm.tools)->ForceGarbageCollection(jb_jvm.tools);
	/* A concurrent collector clears references after its last pause. */
	jb_jvm_collections++;
}

/* The object of each node: what its handle or its owner names, else null. */
static jobjectArray gather_objects(JNIEnv *env, const jb_held_graph *graph)
{
	jobjectArray objects = (*env)->NewObjectArray(env, graph->node_count, jb_jvm.object_class, NULL);

	for (jint i = 0; objects && i < graph->node_count; i++) {
		const jb_held_node *node = &graph->nodes[i];
		const jb_handle *handle = node->handle ? node->handle : node->owner;
		jobject object = handle ? (*env)->NewLocalRef(env, JB_REFERENCE_OF(handle)) : NULL;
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

/* Deletes PHP's references, finds the unreachable owners, and makes the references anew. It must not stop half-way. */
static void run_trial(JNIEnv *env, jobject *trial, jb_held_graph *graph)
{
	jfieldID field = (*env)->GetFieldID(env, jb_jvm_helper(env, TRIAL), "objects", "[Ljava/lang/Object;");
	jweak watch = field ? (*env)->NewWeakGlobalRef(env, *trial) : NULL;

	if (!watch) {
		return;
	}
	for (jint i = 0; i < graph->node_count; i++) {
		if (graph->nodes[i].handle) {
			(*env)->DeleteGlobalRef(env, JB_REFERENCE_OF(graph->nodes[i].handle));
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
		if (graph->nodes[i].handle) {
			jobject object = (*env)->GetObjectArrayElement(env, objects, i);
			JB_REFERENCE_OF(graph->nodes[i].handle) = (*env)->NewGlobalRef(env, object);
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
	if (!jb_gate_run(env, collect, graph)) {
		jb_gate_forget_failure(env);
	}
}
