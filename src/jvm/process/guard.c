#include "jvm/process/guard.h"

#include "jvm/core/by_name.h"
#include "jvm/process/threads.h"
#include "support/signals.h"

/* Before this version, a child process keeps the signal mask of the thread that started it. */
#define FIRST_TO_CLEAR_MASKS 20

typedef jint(JNICALL *spawn_function)(JNIEnv *, jobject, jint, jbyteArray, jbyteArray, jbyteArray, jint, jbyteArray,
	jint, jbyteArray, jintArray, jboolean);

typedef void(JNICALL *start_function)(JNIEnv *, jthread);

JB_THREAD_LOCAL bool jb_jvm_has_started_thread;

static spawn_function original_spawn;
static start_function original_start;

static void JNICALL refuse_exit(JNIEnv *env, jclass shutdown)
{
	jb_jvm_throw(env, "java/lang/SecurityException",
		"System.exit() and Runtime.halt() are refused: they would end the JVM that PHP is using");
}

static jint JNICALL spawn(JNIEnv *env, jobject process, jint mode, jbyteArray helper, jbyteArray program,
	jbyteArray arguments, jint argument_count, jbyteArray variables, jint variable_count, jbyteArray folder,
	jintArray descriptors, jboolean merges_errors)
{
	if (!jb_client.is_php_thread()) {
		jb_signals_take_script_mask();
	}
	jint child = original_spawn(env, process, mode, helper, program, arguments, argument_count, variables,
		variable_count, folder, descriptors, merges_errors);
	if (!jb_client.is_php_thread()) {
		jb_signals_block();
	}
	return child;
}

/* A thread inherits its starter's mask, and could take a signal before jb_jvm_on_thread_start() blocks them. */
static void JNICALL start_thread(JNIEnv *env, jthread thread)
{
	jb_signal_mask mask = jb_signals_block();
	jb_jvm_has_started_thread = true;
	original_start(env, thread);
	jb_signals_restore(mask);
}

void *jb_jvm_guarded_native(void *code)
{
	return code && code == (void *) original_spawn ? (void *) spawn : code;
}

void jb_jvm_guard_process(JNIEnv *env)
{
	if (jb_jvm.version < FIRST_TO_CLEAR_MASKS) {
		original_spawn = (spawn_function) jb_jvm_java_library_symbol("Java_java_lang_ProcessImpl_forkAndExec");
	}
	original_start = (start_function) jb_jvm_java_library_symbol("JVM_StartThread");
	if (original_start) {
		jb_jvm_register(env, jb_jvm_class(env, "java/lang/Thread"), "start0", "()V", (void *) start_thread);
	}
	jb_jvm_note_thread(env);

	/* Both exit() and halt() call this before they do anything that lasts. */
	jb_jvm_register(env, jb_jvm_class(env, "java/lang/Shutdown"), "beforeHalt", "()V", (void *) refuse_exit);
}

void JNICALL jb_jvm_on_thread_start(jvmtiEnv *tools, JNIEnv *env, jthread thread)
{
	jb_jvm_note_thread(env);
	if (!jb_client.is_php_thread()) {
		jb_signals_block();
	}
}
