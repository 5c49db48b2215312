#include "jvm/process/jobs.h"

#include "jvm/core/attachment.h"
#include "jvm/core/by_name.h"
#include "jvm/core/gate.h"
#include "jvm/core/helpers.h"
#include "jvm/process/threads.h"

#define FOUND 1

/*
 * A thread that stays interrupted for this many moments has been told to give up, by shutdownNow(). shutdown() too may
 * interrupt one that is about to start a job, but that one clears the flag at once.
 */
#define INTERRUPTED_MOMENTS 5

static JB_THREAD_LOCAL unsigned interrupted_moments;

/* Only a thread that is no daemon keeps `java` running. Those of other requests have nothing to do with this one. */
static bool keeps_java_running(JNIEnv *env, jthread thread, void *own_thread)
{
	jvmtiThreadInfo info;

	if ((*env)->IsSameObject(env, thread, own_thread) || !JB_JVMTI(GetThreadInfo, thread, &info)) {
		return false;
	}
	bool keeps_running = !info.is_daemon && strcmp(info.name, JB_JVM_THREAD_NAME) != 0;
	jb_jvm_deallocate(info.name);
	(*env)->DeleteLocalRef(env, info.thread_group);
	(*env)->DeleteLocalRef(env, info.context_class_loader);
	return keeps_running;
}

static bool works_on(JNIEnv *env, jthread thread, void *own_thread)
{
	return keeps_java_running(env, thread, own_thread) && !jb_jvm_call(env, thread, "isInterrupted", "()Z").z;
}

static jvmtiIterationControl JNICALL tag(jlong class_tag, jlong size, jlong *object_tag, void *unused)
{
	*object_tag = FOUND;
	return JVMTI_ITERATION_CONTINUE;
}

/* Nothing leads from a thread to its executor, so the heap is searched. */
static void offer_executors(JNIEnv *env, jclass jobs)
{
	jclass class = jb_jvm_class(env, "java/util/concurrent/ExecutorService");
	jvmtiEnv *tools = class ? jb_jvm_new_tools((jvmtiCapabilities){.can_tag_objects = 1}) : NULL;
	jobject *executors;
	jint count;

	if (!tools) {
		return;
	}
	if ((*tools)->IterateOverInstancesOfClass(tools, class, JVMTI_HEAP_OBJECT_EITHER, tag, NULL) == JVMTI_ERROR_NONE
		&& (*tools)->GetObjectsWithTags(tools, 1, &(jlong){FOUND}, &count, &executors, NULL) == JVMTI_ERROR_NONE) {
		(*env)->EnsureLocalCapacity(env, count);
		for (jint i = 0; i < count; i++) {
			jb_jvm_call_static(env, jobs, "offer", "(Ljava/util/concurrent/ExecutorService;)V", executors[i]);
			(*env)->DeleteLocalRef(env, executors[i]);
		}
		(*tools)->Deallocate(tools, (unsigned char *) executors);
	}
	(*tools)->DisposeEnvironment(tools);
}

static bool await(JNIEnv *env, void *unused)
{
	jthread own;
	bool is_busy = JB_JVMTI(GetCurrentThread, &own) && jb_jvm_has_thread(env, keeps_java_running, own);

	interrupted_moments = is_busy && !jb_jvm_has_thread(env, works_on, own) ? interrupted_moments + 1 : 0;
	jclass jobs = is_busy && interrupted_moments <= INTERRUPTED_MOMENTS ? jb_jvm_helper(env, "jnibridge/Jobs") : NULL;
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
