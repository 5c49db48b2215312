#include "jvm/heap/walk.h"

#include "jvm/core/by_name.h"

/* The tag of an owner is its node's index plus FIRST_OWNER. */
enum {
	HOLDER = 1,
	WEAK_CLASS,
	FIRST_OWNER,
};

typedef struct {
	jb_held_graph *graph;
	jint referent_index;
} walk;

static jint JNICALL on_reference(jvmtiHeapReferenceKind kind, const jvmtiHeapReferenceInfo *info, jlong class_tag,
	jlong referrer_class_tag, jlong size, jlong *tag, jlong *referrer_tag, jint length, void *context)
{
	const walk *state = context;
	bool is_weak = kind == JVMTI_HEAP_REFERENCE_FIELD && referrer_class_tag == WEAK_CLASS
		&& info->field.index == state->referent_index;

	if (is_weak || *tag == HOLDER) {
		return 0;
	}
	if (*tag >= FIRST_OWNER) {
		state->graph->nodes[*tag - FIRST_OWNER].is_unreachable = false;
	}
	return JVMTI_VISIT_OBJECTS;
}

/* JVMTI's index of the field. It misses in a rare subclass whose interfaces have fields, which counts as strong. */
static jint find_referent(JNIEnv *env, jclass reference)
{
	jfieldID referent = (*env)->GetFieldID(env, reference, "referent", "Ljava/lang/Object;");
	jfieldID *fields;
	jint index;

	if (!referent || !JB_JVMTI(GetClassFields, reference, &index, &fields)) {
		return -1;
	}
	while (--index >= 0 && fields[index] != referent) {
	}
	jb_jvm_deallocate(fields);
	return index;
}

static void tag_weak_classes(JNIEnv *env, jvmtiEnv *tools, jclass reference, jclass soft_reference)
{
	jclass *classes;
	jint count;

	if (!JB_JVMTI(GetLoadedClasses, &count, &classes)) {
		return;
	}
	(*env)->EnsureLocalCapacity(env, count);
	for (jint i = 0; i < count; i++) {
		if ((*env)->IsAssignableFrom(env, classes[i], reference)
			&& !(*env)->IsAssignableFrom(env, classes[i], soft_reference)) {
			(*tools)->SetTag(tools, classes[i], WEAK_CLASS);
		}
		(*env)->DeleteLocalRef(env, classes[i]);
	}
	jb_jvm_deallocate(classes);
}

static void tag_owners(JNIEnv *env, jvmtiEnv *tools, jb_held_graph *graph)
{
	for (jint i = 0; i < graph->node_count; i++) {
		jobject owner = graph->nodes[i].owner ? (*env)->NewLocalRef(env, JB_REFERENCE_OF(graph->nodes[i].owner)) : NULL;
		graph->nodes[i].is_unreachable = !owner || (*tools)->SetTag(tools, owner, FIRST_OWNER + i) == JVMTI_ERROR_NONE;
		(*env)->DeleteLocalRef(env, owner);
	}
}

void jb_jvm_walk_heap(JNIEnv *env, jb_held_graph *graph, jobject holder)
{
	const jvmtiHeapCallbacks callbacks = {.heap_reference_callback = on_reference};
	jclass reference = jb_jvm_class(env, "java/lang/ref/Reference");
	jclass soft_reference = jb_jvm_class(env, "java/lang/ref/SoftReference");
	walk state = {graph, soft_reference ? find_referent(env, reference) : -1};
	jvmtiEnv *tools = state.referent_index >= 0 ? jb_jvm_new_tools((jvmtiCapabilities){.can_tag_objects = 1}) : NULL;

	(*env)->ExceptionClear(env);
	if (!tools) {
		return;
	}
	tag_weak_classes(env, tools, reference, soft_reference);
	tag_owners(env, tools, graph);
	bool walked = (*tools)->SetTag(tools, holder, HOLDER) == JVMTI_ERROR_NONE
		&& (*tools)->FollowReferences(tools, 0, NULL, NULL, &callbacks, &state) == JVMTI_ERROR_NONE;
	for (jint i = 0; !walked && i < graph->node_count; i++) {
		graph->nodes[i].is_unreachable = false;
	}
	(*tools)->DisposeEnvironment(tools);
}
