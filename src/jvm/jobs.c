#include "jvm/jobs.h"

#include "jvm/gate.h"
#include "jvm/helpers.h"

#define FOUND 1

/* Only a thread that is no daemon keeps `java` running. One that was interrupted has been told to give up. */
static bool has_busy_thread(JNIEnv *env)
{
	jthread own;
	jthread *threads;
	jint count;
	bool found = false;

	if (!JB_JVMTI(GetCurrentThread, &own) || !JB_JVMTI(GetAllThreads, &count, &threads)) {
		return false;
	}
	(*env)->EnsureLocalCapacity(env, count);
	for (jint i = 0; i < count; i++) {
		found = found
			|| !((*env)->IsSameObject(env, threads[i], own) || jb_jvm_call(env, threads[i], "isDaemon", "()Z").z
				|| jb_jvm_call(env, threads[i], "isInterrupted", "()Z").z);
		(*env)->DeleteLocalRef(env, threads[i]);
	}
	jb_jvm_deallocate(threads);
	return found;
}

static jvmtiIterationControl JNICALL tag(jlong class_tag, jlong size, jlong *object_tag, void *unused)
{
	*object_tag = FOUND;
	return JVMTI_ITERATION_CONTINUE;
}

/* Nothing leads from a thread to its executor, so the heap is searched. */
static void offer_executors(JNIEnv *env, jclass jobs)
{
	const jvmtiCapabilities capabilities = {.can_tag_objects = 1};
	jclass class = jb_jvm_class(env, "java/util/concurrent/ThreadPoolExecutor");
	jvmtiEnv *tools = class ? jb_jvm_new_tools() : NULL;
	jobject *executors;
	jint count;

	if (!tools) {
		return;
	}
	if ((*tools)->AddCapabilities(tools, &capabilities) == JVMTI_ERROR_NONE
		&& (*tools)->IterateOverInstancesOfClass(tools, class, JVMTI_HEAP_OBJECT_EITHER, tag, NULL) == JVMTI_ERROR_NONE
		&& (*tools)->GetObjectsWithTags(tools, 1, &(jlong){FOUND}, &count, &executors, NULL) == JVMTI_ERROR_NONE) {
		(*env)->EnsureLocalCapacity(env, count);
		for (jint i = 0; i < count; i++) {
			jb_jvm_call_static(env, jobs, "offer", "(Ljava/util/concurrent/ThreadPoolExecutor;)V", executors[i]);
			(*env)->DeleteLocalRef(env, executors[i]);
		}
		(*tools)->Deallocate(tools, (unsigned char *) executors);
	}
	(*tools)->DisposeEnvironment(tools);
}

static bool await(JNIEnv *env, void *unused)
{
	jclass jobs = has_busy_thread(env) ? jb_jvm_helper(env, "jnibridge/Jobs") : NULL;
	bool waited = jb_jvm_call_static(env, jobs, "await", "()Z").z;

	if (jobs && !waited) {
		offer_executors(env, jobs);
		waited = jb_jvm_call_static(env, jobs, "await", "()Z").z;
	}
	(*env)->ExceptionClear(env);
	return waited;
}

bool jb_jvm_await_jobs(JNIEnv *env)
{
	return jb_gate_run(env, await, NULL);
}
