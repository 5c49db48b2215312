/* An ordinary JNI library, which knows nothing of PHP. It exports JNI_OnLoad alone, and registers its methods there. */

#include <jni.h>
#include <stdlib.h>
#include <string.h>

#define SEPARATORS " \t\r\n.,;:!?"

static jmethodID visit;

static void throw_new(JNIEnv *env, const char *class_name, const char *message)
{
	jclass class = (*env)->FindClass(env, class_name);
	if (class) {
		(*env)->ThrowNew(env, class, message);
	}
}

/* A copy of the text, for free(); or NULL with an exception pending. */
static char *copy_text(JNIEnv *env, jstring text)
{
	if (!text) {
		throw_new(env, "java/lang/IllegalArgumentException", "there is no text");
		return NULL;
	}
	char *copy = calloc((size_t) (*env)->GetStringUTFLength(env, text) + 1, 1);
	if (!copy) {
		throw_new(env, "java/lang/OutOfMemoryError", "the text is too long");
		return NULL;
	}
	(*env)->GetStringUTFRegion(env, text, 0, (*env)->GetStringLength(env, text), copy);
	return copy;
}

/* Returns false if the visitor threw. */
static jboolean tell(JNIEnv *env, jobject visitor, const char *word, jint position)
{
	jstring string = (*env)->NewStringUTF(env, word);
	if (string) {
		(*env)->CallVoidMethod(env, visitor, visit, string, position);
		(*env)->DeleteLocalRef(env, string);
	}
	return !(*env)->ExceptionCheck(env);
}

static jint split(JNIEnv *env, jstring text, jobject visitor)
{
	char *copy = copy_text(env, text);
	char *rest = NULL;
	jint count = 0;

	for (char *word = copy ? strtok_r(copy, SEPARATORS, &rest) : NULL; word; word = strtok_r(NULL, SEPARATORS, &rest)) {
		count++;
		if (visitor && !tell(env, visitor, word, count)) {
			break;
		}
	}
	free(copy);
	return count;
}

static jint JNICALL count(JNIEnv *env, jclass class, jstring text)
{
	return split(env, text, NULL);
}

static void JNICALL each(JNIEnv *env, jclass class, jstring text, jobject visitor)
{
	split(env, text, visitor);
}

JNIEXPORT jint JNICALL JNI_OnLoad(JavaVM *vm, void *reserved)
{
	static const JNINativeMethod methods[] = {
		{"count", "(Ljava/lang/String;)I", (void *) count},
		{"each", "(Ljava/lang/String;Lexample/Words$Visitor;)V", (void *) each},
	};
	JNIEnv *env;

	if ((*vm)->GetEnv(vm, (void **) &env, JNI_VERSION_1_8) != JNI_OK) {
		return JNI_ERR;
	}
	jclass visitor = (*env)->FindClass(env, "example/Words$Visitor");
	visit = visitor ? (*env)->GetMethodID(env, visitor, "visit", "(Ljava/lang/String;I)V") : NULL;
	jclass words = visit ? (*env)->FindClass(env, "example/Words") : NULL;
	if (!words || (*env)->RegisterNatives(env, words, methods, sizeof(methods) / sizeof(methods[0])) != JNI_OK) {
		return JNI_ERR;
	}
	return JNI_VERSION_1_8;
}
