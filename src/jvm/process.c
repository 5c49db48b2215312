#include "jvm/process.h"

#include "jvm/helpers.h"
#include "jvm/platform.h"
#include "support/thread.h"

#define OUTPUT_CHUNK 8192

static JB_THREAD_LOCAL bool is_php_thread;

static void JNICALL refuse_exit(JNIEnv *env, jclass shutdown)
{
	jb_jvm_throw(env, "java/lang/SecurityException",
		"System.exit() and Runtime.halt() are refused: they would end the PHP process");
}

static jint JNICALL send_output(JNIEnv *env, jclass output, jbyteArray bytes, jint offset, jint length)
{
	jbyte chunk[OUTPUT_CHUNK];
	jint sent = 0;

	while (sent < length && !(*env)->ExceptionCheck(env)) {
		jint size = MIN(length - sent, OUTPUT_CHUNK);
		(*env)->GetByteArrayRegion(env, bytes, offset + sent, size, chunk);
		if (!jb_jvm.client->output((const char *) chunk, size)) {
			break;
		}
		sent += size;
	}
	return sent;
}

void jb_jvm_guard_process(JNIEnv *env)
{
	/* Both exit() and halt() call this before they do anything that lasts. */
	jb_jvm_register(env, jb_jvm_class(env, "java/lang/Shutdown"), "beforeHalt", "()V", (void *) refuse_exit);

	jclass output = jb_jvm_helper(env, "jnibridge/Output");
	jb_jvm_register(env, output, "send", "([BII)I", (void *) send_output);
	jb_jvm_call_static(env, output, "install", "()V");
}

void jb_jvm_claim_thread(void)
{
	is_php_thread = true;
}

void JNICALL jb_jvm_on_thread_start(jvmtiEnv *tools, JNIEnv *env, jthread thread)
{
	if (!is_php_thread) {
		jb_platform_shelter_thread();
	}
}
