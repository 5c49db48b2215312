#include "jvm/library_guard.h"

#include "java/library_owner.h"

#define LOADER "jdk/internal/loader/NativeLibraries"
#define LOAD_DESCRIPTOR(flags) "(L" LOADER "$NativeLibraryImpl;Ljava/lang/String;" flags ")Z"

/* The method ends with two flags or three, by JDK. Where there are two, the third is passed on and never read. */
typedef jboolean(JNICALL *load_function)(JNIEnv *, jclass, jobject, jstring, jboolean, jboolean, jboolean);

static load_function original_load;

static bool claim(JNIEnv *env, jstring name)
{
	const char *text = (*env)->GetStringUTFChars(env, name, NULL);
	if (!text) {
		return false;
	}

	jb_error error = {0};
	char *path = safe_pemalloc(strlen(text), 3, 1, true);
	path[jb_text_to_utf8(text, strlen(text), path)] = '\0';
	bool claimed = jb_library_claim(path, JB_OWNER_JVM, &error);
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
	return claim(env, name) && original_load(env, loader, library, name, first, second, third);
}

void jb_jvm_guard_libraries(JNIEnv *env)
{
	void *symbol = jb_jvm_java_library_symbol("Java_jdk_internal_loader_NativeLibraries_load");
	jclass loader = symbol ? jb_jvm_class(env, LOADER) : NULL;

	original_load = (load_function) symbol;
	if (loader && !jb_jvm_register(env, loader, "load", LOAD_DESCRIPTOR("ZZ"), (void *) load)) {
		(*env)->ExceptionClear(env);
		jb_jvm_register(env, loader, "load", LOAD_DESCRIPTOR("ZZZ"), (void *) load);
		(*env)->ExceptionClear(env);
	}
}
