#include "jvm/classes/system_loader.h"

#include "jvm/core/by_name.h"

jb_string_list jb_jvm_leading_entries(const jb_string_list *entries)
{
	jb_string_list leading = {entries->items, 0};

	while (leading.count < entries->count && !strchr(entries->items[leading.count], ZEND_PATHS_SEPARATOR)) {
		leading.count++;
	}
	return leading;
}

void jb_jvm_class_path_add_option(jb_string_list *options, const jb_string_list *entries)
{
	jb_string_list leading = jb_jvm_leading_entries(entries);
	char *joined = jb_string_list_join(&leading, (char[]){ZEND_PATHS_SEPARATOR, '\0'});

	/*
	 * Java takes an empty class path to mean the working directory, so it gets a file that nobody can make. Its folder
	 * must not be a file: when JDK 25 archives classes, any failure but ENOENT is fatal.
	 */
	jb_string_list_add_format(options, "-Djava.class.path=%s", *joined ? joined : "/proc/none");
	free(joined);
}

/* A loader of our own would hide its drivers from DriverManager, and JVMTI's call for this takes no folders. */
bool jb_jvm_append_to_class_path(JNIEnv *env, const char *path)
{
	static const char method[] = "appendToClassPathForInstrumentation";
	jstring text = jb_jvm_text(env, path);

	jb_jvm_call(env, jb_jvm.system_loader, method, "(Ljava/lang/String;)V", text);
	if (jb_jvm_catch(env, "java/lang/NoSuchMethodError")) {
		/* The user's own system loader has the JDK's for its parent. */
		jclass loaders = jb_jvm_class(env, "jdk/internal/loader/ClassLoaders");
		jobject parent = jb_jvm_call_static(env, loaders, "appClassLoader", "()Ljava/lang/ClassLoader;").l;
		jb_jvm_call(env, parent, method, "(Ljava/lang/String;)V", text);
		(*env)->DeleteLocalRef(env, parent);
		(*env)->DeleteLocalRef(env, loaders);
	}
	(*env)->DeleteLocalRef(env, text);
	return !(*env)->ExceptionCheck(env);
}
