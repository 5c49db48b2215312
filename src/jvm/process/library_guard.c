#include "jvm/process/library_guard.h"

#include "jvm/core/by_name.h"
#include "runtime/jni/library_owner.h"
#include "support/shared_library.h"

#define LOADER "jdk/internal/loader/NativeLibraries"
#define LOAD_DESCRIPTOR(flags) "(L" LOADER "$NativeLibraryImpl;Ljava/lang/String;" flags ")Z"

/* Before Java 15 each library loads itself. */
#define OLD_LOADER "java/lang/ClassLoader$NativeLibrary"
#define OLD_LOAD_DESCRIPTOR(flags) "(Ljava/lang/String;" flags ")Z"

/* The number of flags differs by JDK. One too many is passed on and never read. */
typedef jboolean(JNICALL *load_function)(JNIEnv *, jclass, jobject, jstring, jboolean, jboolean, jboolean);
typedef jboolean(JNICALL *old_load_function)(JNIEnv *, jobject, jstring, jboolean, jboolean);

static void *original_load;

static bool is_foreign_file(const char *path)
{
	size_t length = strlen(jb_jvm.home);
	bool is_in_jdk = strncmp(path, jb_jvm.home, length) == 0 && IS_SLASH(path[length]);

	return IS_ABSOLUTE_PATH(path, strlen(path)) && !is_in_jdk;
}

static bool prepare(JNIEnv *env, jstring name)
{
	const char *text = (*env)->GetStringUTFChars(env, name, NULL);
	if (!text) {
		return false;
	}

	jb_error error = {0};
	char *path = safe_pemalloc(strlen(text), 3, 1, true);
	path[jb_text_to_utf8(text, strlen(text), path)] = '\0';
	bool claimed = jb_library_claim(path, JB_OWNER_JVM, &error);
	if (claimed && is_foreign_file(path)) {
		/* The JVM then finds it loaded, or fails likewise and reports that. */
		char reason[1];
		jb_shared_library_open(path, reason, sizeof(reason));
	}
	pefree(path, true);
	(*env)->ReleaseStringUTFChars(env, name, text);

	if (!claimed) {
		jb_jvm_throw(env, "java/lang/UnsatisfiedLinkError", error.message);
	}
	jb_error_clear(&error);
	return claimed;
}

static jboolean JNICALL load(
	JNIEnv *env, jclass loader, jobject library, jstring name, jboolean first, jboolean second, jboolean third)
{
	return prepare(env, name) && ((load_function) original_load)(env, loader, library, name, first, second, third);
}

static jboolean JNICALL old_load(JNIEnv *env, jobject library, jstring name, jboolean first, jboolean second)
{
	return prepare(env, name) && ((old_load_function) original_load)(env, library, name, first, second);
}

static const struct {
	const char *symbol;
	const char *class_name;
	const char *name;
	const char *descriptors[2];
	void *replacement;
} methods[] = {
	{"Java_jdk_internal_loader_NativeLibraries_load", LOADER, "load", {LOAD_DESCRIPTOR("ZZ"), LOAD_DESCRIPTOR("ZZZ")},
		(void *) load},
	{"Java_java_lang_ClassLoader_00024NativeLibrary_load0", OLD_LOADER, "load0",
		{OLD_LOAD_DESCRIPTOR("Z"), OLD_LOAD_DESCRIPTOR("ZZ")}, (void *) old_load},
};

void jb_jvm_guard_libraries(JNIEnv *env)
{
	for (size_t i = 0; i < JB_COUNT(methods) && !original_load && !(*env)->ExceptionCheck(env); i++) {
		original_load = jb_jvm_java_library_symbol(methods[i].symbol);
		jclass class = original_load ? jb_jvm_class(env, methods[i].class_name) : NULL;

		for (size_t j = 0; class && j < JB_COUNT(methods[i].descriptors); j++) {
			if (jb_jvm_register(env, class, methods[i].name, methods[i].descriptors[j], methods[i].replacement)) {
				return;
			}
			(*env)->ExceptionClear(env);
		}
	}
}
