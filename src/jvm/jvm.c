/* The JVM as a jb_provider. */

#include "jvm/jvm.h"

#include "jvm/callbacks/natives.h"
#include "jvm/callbacks/subclass.h"
#include "jvm/calls/invokers.h"
#include "jvm/calls/strings.h"
#include "jvm/classes/class_path.h"
#include "jvm/classes/members.h"
#include "jvm/classes/table.h"
#include "jvm/core/gate.h"
#include "jvm/heap/collection.h"
#include "jvm/heap/usage.h"
#include "jvm/process/jobs.h"
#include "jvm/process/threads.h"
#include "jvm/process/watchdog.h"
#include "jvm/start/request.h"
#include "jvm/start/shutdown.h"

/* A JVM class never changes. */
static const _Atomic uint32_t generation;

static jobject make_global(JNIEnv *env, jobject local)
{
	jobject global = (*env)->NewGlobalRef(env, local);

	(*env)->DeleteLocalRef(env, local);
	return global;
}

static uint64_t identity(JNIEnv *env, jobject object)
{
	jint hash = 0;

	return JB_JVMTI(GetObjectHashCode, object, &hash) ? (uint32_t) hash : 0;
}

const jb_provider jb_jvm_provider = {
	.runtime =
		{
			.name = "jvm",
			.title = "the embedded JVM",
			.can = {.compiles = true, .guards_access = true, .prints = true},
			.operations = &jb_jni_operations,
			.generation = &generation,
			.collections = &jb_jvm_collections,
		},
	.keeps_types = true,
	.attach = jb_jvm_attach_request,
	.end_request = jb_jvm_end_request,
	.take_error = jb_gate_take_error,
	.find_class = jb_jvm_find_class,
	.explain_missing_class = jb_jvm_explain_missing_class,
	.count_namesakes = jb_jvm_count_namesakes,
	.class_id = jb_jvm_class_id,
	.make_global = make_global,
	.class_of = jb_jvm_class_of,
	.identity = identity,
	.describe = jb_jvm_describe,
	.supertypes = jb_jvm_supertypes,
	.members = jb_jvm_members,
	.initialize = jb_jvm_initialize,
	.prepare = jb_jvm_prepare,
	.new_string = jb_jvm_new_string,
	.read_string = jb_jvm_read_string,
	.lend_bytes = jb_jvm_lend_bytes,
	.reclaim_bytes = jb_jvm_reclaim_bytes,
	.subclass = jb_jvm_subclass,
	.bind = jb_jvm_bind,
	.unbind = jb_jvm_unbind,
	.natives = jb_jvm_natives,
	.wake_script = jb_watchdog_wake_script,
	.is_blocked = jb_jvm_is_blocked,
	.await_jobs = jb_jvm_await_jobs,
	.heap_usage = jb_jvm_heap_usage,
	.collect = jb_jvm_collect,
};

void jb_jvm_startup(void)
{
	jb_gate_startup();
}

void jb_jvm_shutdown(void)
{
	jb_jvm_begin_shutdown();
}

bool jb_jvm_is_running(void)
{
	return jb_jvm.is_running;
}
