#include "jvm/heap/figures.h"

#include "jvm/core/by_name.h"
#include "jvm/core/gate.h"

typedef struct {
	jb_jvm_figures *figures;
	jb_error *error;
} measurement;

/* Counts a root, and follows nothing. */
static jint JNICALL count_root(jvmtiHeapReferenceKind kind, const jvmtiHeapReferenceInfo *details, jlong class_tag,
	jlong referrer_class_tag, jlong size, jlong *tag, jlong *referrer_tag, jint length, void *count)
{
	/* HotSpot reports the constants in a compiled frame's code as local references too. */
	bool is_local = kind == JVMTI_HEAP_REFERENCE_JNI_LOCAL && details->jni_local.depth == 0;

	/* A tag marks a class of classes/table.c, which keeps most for the process. */
	*(jlong *) count += (is_local || kind == JVMTI_HEAP_REFERENCE_JNI_GLOBAL) && *tag == 0;
	return 0;
}

static bool measure(JNIEnv *env, void *context)
{
	const jvmtiHeapCallbacks callbacks = {.heap_reference_callback = count_root};
	const measurement *task = context;
	jb_jvm_figures *figures = task->figures;

	if (!JB_JVMTI(FollowReferences, 0, NULL, NULL, &callbacks, &figures->references)) {
		return jb_fail(task->error, JB_ERROR_JNI, "The JVM refused to count its references");
	}

	jclass class = jb_jvm_class(env, "java/lang/Runtime");
	jobject runtime = jb_jvm_call_static(env, class, "getRuntime", "()Ljava/lang/Runtime;").l;
	figures->committed = jb_jvm_call(env, runtime, "totalMemory", "()J").j;
	figures->used = figures->committed - jb_jvm_call(env, runtime, "freeMemory", "()J").j;
	figures->max = jb_jvm_call(env, runtime, "maxMemory", "()J").j;

	jclass system = jb_jvm_class(env, "java/lang/System");
	jstring key = jb_jvm_text(env, "java.version");
	jstring version = jb_jvm_call_static(env, system, "getProperty", "(Ljava/lang/String;)Ljava/lang/String;", key).l;
	if (version && (*env)->GetStringUTFLength(env, version) < (jsize) sizeof(figures->version)) {
		(*env)->GetStringUTFRegion(env, version, 0, (*env)->GetStringLength(env, version), figures->version);
	}
	return jb_jvm_check(env, "measuring its heap", task->error);
}

bool jb_jvm_measure(JNIEnv *env, jb_jvm_figures *figures, jb_error *error)
{
	*figures = (jb_jvm_figures){0};
	return jb_gate_succeeded(jb_gate_run(env, measure, &(measurement){figures, error}), error);
}
