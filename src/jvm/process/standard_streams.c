#include "jvm/process/standard_streams.h"

#include "jvm/core/by_name.h"
#include "jvm/core/gate.h"
#include "jvm/process/output.h"

typedef struct {
	const char *name;
	const char *descriptor;
	jfieldID field;
	jobject original;
} standard_stream;

static jb_mutex lock = JB_MUTEX_INITIALIZER;
static uint32_t request_count;
static jclass system_class;
static standard_stream streams[] = {
	{.name = "in", .descriptor = "Ljava/io/InputStream;"},
	{.name = "out", .descriptor = "Ljava/io/PrintStream;"},
	{.name = "err", .descriptor = "Ljava/io/PrintStream;"},
};

void jb_standard_streams_start(JNIEnv *env)
{
	jb_jvm_call_static(env, jb_jvm_output_class(env), "install", "()V");
}

static bool remember(JNIEnv *env, void *unused)
{
	jclass class = jb_jvm_class(env, "java/lang/System");
	if (!class) {
		(*env)->ExceptionClear(env);
		return false;
	}

	for (standard_stream *stream = streams; stream < streams + JB_COUNT(streams); stream++) {
		stream->field = (*env)->GetStaticFieldID(env, class, stream->name, stream->descriptor);
		stream->original = (*env)->NewGlobalRef(env, (*env)->GetStaticObjectField(env, class, stream->field));
	}
	system_class = (*env)->NewGlobalRef(env, class);
	return true;
}

/* The fields are final, but System.setOut() writes them in just this way. */
static void put_back(JNIEnv *env)
{
	for (const standard_stream *stream = streams; stream < streams + JB_COUNT(streams); stream++) {
		(*env)->SetStaticObjectField(env, system_class, stream->field, stream->original);
	}
}

void jb_standard_streams_enter(JNIEnv *env)
{
	jb_mutex_lock(&lock);
	if (!system_class) {
		jb_gate_run(env, remember, NULL);
	} else if (request_count == 0) {
		put_back(env);
	}
	request_count++;
	jb_mutex_unlock(&lock);
}

void jb_standard_streams_leave(void)
{
	jb_mutex_lock(&lock);
	request_count--;
	jb_mutex_unlock(&lock);
}
