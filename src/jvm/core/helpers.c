#include "jvm/core/helpers.h"

#include "support/thread.h"

typedef struct {
	const char *name;
	size_t size;
	const unsigned char *bytes;
} helper_class;

/* Supertypes come first. */
#include "generated/helper_table.h"

#define HELPER_COUNT JB_COUNT(helper_classes)

static jb_mutex lock = JB_MUTEX_INITIALIZER;
static jclass defined[HELPER_COUNT];

static bool mentions(const helper_class *user, const char *name)
{
	const char *bytes = (const char *) user->bytes;

	return zend_memnstr(bytes, name, strlen(name), bytes + user->size);
}

/* The system loader cannot find a helper by itself, so a helper is defined together with all that it may reach. */
static void mark_needed(size_t index, bool *needed)
{
	needed[index] = true;
	for (size_t i = 0; i < HELPER_COUNT; i++) {
		if (!needed[i] && mentions(&helper_classes[index], helper_classes[i].name)) {
			mark_needed(i, needed);
		}
	}
}

static jclass define(JNIEnv *env, size_t index)
{
	bool needed[HELPER_COUNT] = {false};

	mark_needed(index, needed);
	for (size_t i = 0; i < HELPER_COUNT; i++) {
		if (!needed[i] || defined[i]) {
			continue;
		}
		const helper_class *helper = &helper_classes[i];
		const jbyte *bytes = (const jbyte *) helper->bytes;
		jclass class = (*env)->DefineClass(env, helper->name, jb_jvm.system_loader, bytes, (jsize) helper->size);
		if (!class) {
			return NULL;
		}
		defined[i] = (*env)->NewGlobalRef(env, class);
		(*env)->DeleteLocalRef(env, class);
	}
	return defined[index];
}

static const helper_class *find(const char *internal_name)
{
	for (size_t i = 0; i < HELPER_COUNT; i++) {
		if (strcmp(helper_classes[i].name, internal_name) == 0) {
			return &helper_classes[i];
		}
	}
	return NULL;
}

jclass jb_jvm_helper(JNIEnv *env, const char *internal_name)
{
	const helper_class *helper = find(internal_name);
	if (!helper || (*env)->ExceptionCheck(env)) {
		return NULL;
	}

	jb_mutex_lock(&lock);
	jclass class = define(env, helper - helper_classes);
	jb_mutex_unlock(&lock);
	return class;
}

jclass jb_jvm_helper_copy(JNIEnv *env, const char *internal_name, jobject loader)
{
	const helper_class *helper = find(internal_name);

	return (*env)->DefineClass(env, helper->name, loader, (const jbyte *) helper->bytes, (jsize) helper->size);
}
