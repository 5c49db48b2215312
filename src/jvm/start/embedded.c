#include "jvm/start/embedded.h"

#include "jvm/classes/class_path.h"
#include "jvm/core/attachment.h"
#include "jvm/process/watchdog.h"
#include "jvm/start/provider.h"
#include "jvm/start/request.h"

/* A JVM class never changes. */
static const _Atomic uint32_t generation;

const jb_provider jb_embedded_provider = {
	.runtime =
		{
			.name = "jvm",
			.title = "the JVM",
			.can = {.compiles = true, .guards_access = true, .prints = true},
			.operations = &jb_jni_operations,
			.generation = &generation,
			.collections = &jb_jvm_collections,
		},
	.attach = jb_jvm_attach_request,
	.end_request = jb_jvm_end_request,
	.explain_missing_class = jb_jvm_explain_missing_class,
	.count_namesakes = jb_jvm_count_namesakes,
	.wake_script = jb_watchdog_wake_script,
	JB_JVM_PROVIDER_MEMBERS,
};

bool jb_embedded_describe(jb_jvm_description *description, jb_error *error)
{
	JNIEnv *env = jb_jvm_attach_thread(error);

	description->pid = getpid();
	description->home = jb_jvm.home;
	description->options = &jb_jvm.options;
	jb_jvm_class_path_copy(&description->class_path);
	return env && jb_jvm_measure(env, &description->figures, error);
}
