/* Times plain JNI as bench/harness.php would, checking for exceptions as a program must. Usage: jni CLASSPATH */

#include <jni.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define ROUNDS 50
#define COUNT 20000

static JNIEnv *env;
static jclass math, workload;
static jobject one;
static jmethodID max, get_number, constructor, get_text, set_text;

static void check(void)
{
	if ((*env)->ExceptionCheck(env)) {
		(*env)->ExceptionDescribe(env);
		exit(EXIT_FAILURE);
	}
}

static void call_static(jint i)
{
	(*env)->CallStaticIntMethodA(env, math, max, (jvalue[]){{.i = i}, {.i = 1}});
	check();
}

static void call_instance(jint i)
{
	(*env)->CallIntMethodA(env, one, get_number, NULL);
	check();
}

static void construct(jint i)
{
	jobject object = (*env)->NewObjectA(env, workload, constructor, NULL);
	check();
	(*env)->DeleteLocalRef(env, object);
}

static void pass_string(jint i)
{
	jvalue text = {.l = (*env)->NewStringUTF(env, "sixteen letters.")};
	(*env)->CallVoidMethodA(env, one, set_text, &text);
	check();
	(*env)->DeleteLocalRef(env, text.l);
}

static void fetch_string(jint i)
{
	char bytes[64];
	jstring text = (*env)->CallObjectMethodA(env, one, get_text, NULL);
	check();
	(*env)->GetStringUTFRegion(env, text, 0, (*env)->GetStringLength(env, text), bytes);
	(*env)->DeleteLocalRef(env, text);
}

static double now(void)
{
	struct timespec time;
	clock_gettime(CLOCK_MONOTONIC, &time);
	return (double) time.tv_sec * 1e9 + (double) time.tv_nsec;
}

static double best_time(void (*work)(jint i))
{
	double best = 1e18;

	for (int round = 0; round < ROUNDS; round++) {
		double start = now();
		for (jint i = 0; i < COUNT; i++) {
			work(i);
		}
		double time = (now() - start) / COUNT;
		best = time < best ? time : best;
	}
	return best;
}

int main(int count, char **arguments)
{
	char class_path[8192];
	snprintf(class_path, sizeof(class_path), "-Djava.class.path=%s", arguments[1]);
	JavaVMOption options[] = {{class_path, NULL}, {"-XX:+UseSerialGC", NULL}};
	JavaVM *vm;
	if (JNI_CreateJavaVM(&vm, (void **) &env, &(JavaVMInitArgs){JNI_VERSION_10, 2, options, JNI_FALSE}) != JNI_OK) {
		return EXIT_FAILURE;
	}

	math = (*env)->FindClass(env, "java/lang/Math");
	workload = (*env)->FindClass(env, "Workload");
	check();
	max = (*env)->GetStaticMethodID(env, math, "max", "(II)I");
	get_number = (*env)->GetMethodID(env, workload, "getNumber", "()I");
	constructor = (*env)->GetMethodID(env, workload, "<init>", "()V");
	get_text = (*env)->GetMethodID(env, workload, "getText", "()Ljava/lang/String;");
	set_text = (*env)->GetMethodID(env, workload, "setText", "(Ljava/lang/String;)V");
	one = (*env)->NewObjectA(env, workload, constructor, NULL);
	check();

	printf("{\"static\": %f, \"instance\": %f, \"new\": %f, \"short in\": %f, \"short out\": %f}\n",
		best_time(call_static), best_time(call_instance), best_time(construct), best_time(pass_string),
		best_time(fetch_string));
	return EXIT_SUCCESS;
}
