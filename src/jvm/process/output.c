#include "jvm/process/output.h"

#include "jvm/core/by_name.h"
#include "jvm/core/helpers.h"

#define OUTPUT_CHUNK 8192

static jint JNICALL send_output(JNIEnv *env, jclass output, jbyteArray bytes, jint offset, jint length)
{
	jbyte chunk[OUTPUT_CHUNK];
	jint sent = 0;

	while (sent < length && !(*env)->ExceptionCheck(env)) {
		jint size = MIN(length - sent, OUTPUT_CHUNK);
		(*env)->GetByteArrayRegion(env, bytes, offset + sent, size, chunk);
		if (!jb_client.output((const char *) chunk, size)) {
			break;
		}
		sent += size;
	}
	return sent;
}

jclass jb_jvm_output_class(JNIEnv *env)
{
	jclass output = jb_jvm_helper(env, "jnibridge/Output");

	return jb_jvm_register(env, output, "send", "([BII)I", (void *) send_output) ? output : NULL;
}
