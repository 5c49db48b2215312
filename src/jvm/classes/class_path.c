#include "jvm/classes/class_path.h"

#include "jvm/core/by_name.h"
#include "jvm/core/gate.h"
#include "jvm/core/helpers.h"
#include "support/settings.h"
#include "support/suggestion.h"

#define MAX_LISTED_ENTRIES 8

static const char separator[] = {ZEND_PATHS_SEPARATOR, '\0'};

static jb_mutex lock = JB_MUTEX_INITIALIZER;
static jb_string_list current;
static jb_ledger ledger = {.lock = JB_MUTEX_INITIALIZER, .unreadable = JB_ERROR_LINK};

bool jb_jvm_class_path_gather(const jb_string_list *given, jb_gathering *found, jb_error *error)
{
	jb_string_list names = {0};
	char *setting = estrdup(JB_SETTING(classpath));
	char *rest;

	for (char *name = php_strtok_r(setting, separator, &rest); name; name = php_strtok_r(NULL, separator, &rest)) {
		/* Where a colon is the separator, it also ends the scheme of a path in a phar. */
		if (strcmp(name, "phar") == 0 && rest && jb_starts_with(rest, "//")) {
			jb_string_list_add_format(&names, "phar:%s", php_strtok_r(NULL, separator, &rest));
		} else {
			jb_string_list_add(&names, name);
		}
	}
	efree(setting);
	jb_string_list_add_all(&names, given);

	bool gathered = jb_ledger_gather(&ledger, (const char *const *) names.items, names.count, found, error);
	jb_string_list_free(&names);
	return gathered;
}

bool jb_jvm_class_path_admit(jb_gathering *found, jb_error *error)
{
	return jb_ledger_admit(&ledger, found, error);
}

/* The JVM follows a manifest's Class-Path by itself. */
uint32_t jb_jvm_count_namesakes(const char *name)
{
	return jb_ledger_count_namesakes(&ledger, name);
}

void jb_jvm_class_path_list_new(const jb_gathering *found, jb_string_list *entries)
{
	jb_string_list_free(entries);
	jb_mutex_lock(&lock);
	for (size_t i = 0; i < found->count; i++) {
		const char *path = found->items[i].path;
		if (!found->items[i].is_implied && !jb_string_list_contains(&current, path)
			&& !jb_string_list_contains(entries, path)) {
			jb_string_list_add(entries, path);
		}
	}
	jb_mutex_unlock(&lock);
}

/* The entries in front of the first that holds a separator, and so cannot stand in an option. They are borrowed. */
static jb_string_list leading_entries(const jb_string_list *entries)
{
	jb_string_list leading = {entries->items, 0};

	while (leading.count < entries->count && !strstr(entries->items[leading.count], separator)) {
		leading.count++;
	}
	return leading;
}

void jb_jvm_class_path_add_option(jb_string_list *options, const jb_string_list *entries)
{
	jb_string_list leading = leading_entries(entries);
	char *joined = jb_string_list_join(&leading, separator);

	/* Java takes an empty class path to mean the working directory. */
	jb_string_list_add_format(options, "-Djava.class.path=%s", *joined ? joined : "/dev/null/none");
	free(joined);
}

/* Libraries that compile code or scan for classes read this property. */
static void publish(JNIEnv *env)
{
	jb_mutex_lock(&lock);
	char *joined = jb_string_list_join(&current, separator);
	jb_mutex_unlock(&lock);

	jb_jvm_call_static(env, jb_jvm_class(env, "java/lang/System"), "setProperty",
		"(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/String;", jb_jvm_text(env, "java.class.path"),
		jb_jvm_text(env, joined));
	free(joined);
}

void jb_jvm_class_path_begin(JNIEnv *env, const jb_string_list *entries)
{
	jb_string_list leading = leading_entries(entries);

	jb_mutex_lock(&lock);
	jb_string_list_add_all(&current, &leading);
	jb_mutex_unlock(&lock);
	publish(env);
}

/* A loader of our own would hide its drivers from DriverManager, and JVMTI's call for this takes no folders. */
static bool append(JNIEnv *env, const char *path)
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

static bool uses_jdbc(JNIEnv *env)
{
	jstring name = jb_jvm_text(env, "java.sql.DriverManager");

	return jb_jvm_call(env, jb_jvm.platform_loader, "findLoadedClass", "(Ljava/lang/String;)Ljava/lang/Class;", name).l;
}

void jb_jvm_class_path_extend(JNIEnv *env, const jb_string_list *entries)
{
	bool grew = false;

	jb_mutex_lock(&lock);
	for (size_t i = 0; i < entries->count; i++) {
		if (!jb_string_list_contains(&current, entries->items[i]) && append(env, entries->items[i])) {
			jb_string_list_add(&current, entries->items[i]);
			grew = true;
		}
	}
	jb_mutex_unlock(&lock);

	if (grew) {
		publish(env);
		if (uses_jdbc(env)) {
			jb_jvm_call_static(env, jb_jvm_helper(env, "jnibridge/ClassPath"), "loadDrivers", "()V");
		}
	}
}

void jb_jvm_class_path_copy(jb_string_list *copy)
{
	jb_mutex_lock(&lock);
	jb_string_list_add_all(copy, &current);
	jb_mutex_unlock(&lock);
}

typedef struct {
	const char *name;
	jb_suggestion near_name;
	jb_suggestion same_name; /* in another package */
} class_search;

static const char *simple_name(const char *dotted)
{
	return strrchr(dotted, '.') ? strrchr(dotted, '.') + 1 : dotted;
}

static bool search_relatives(JNIEnv *env, void *context)
{
	class_search *search = context;
	jclass helper = jb_jvm_helper(env, "jnibridge/ClassPath");
	jstring wanted = jb_jvm_text(env, search->name);
	jobjectArray names =
		jb_jvm_call_static(env, helper, "relatives", "(Ljava/lang/String;)[Ljava/lang/String;", wanted).l;

	for (jsize i = 0; names && i < (*env)->GetArrayLength(env, names); i++) {
		jstring name = (*env)->GetObjectArrayElement(env, names, i);
		const char *text = (*env)->GetStringUTFChars(env, name, NULL);
		if (!text) {
			break;
		}
		jb_suggestion_offer(&search->near_name, text, strlen(text));
		if (!*search->same_name.nearest && strcmp(simple_name(text), simple_name(search->near_name.wanted)) == 0) {
			strlcpy(search->same_name.nearest, text, sizeof(search->same_name.nearest));
		}
		(*env)->ReleaseStringUTFChars(env, name, text);
		(*env)->DeleteLocalRef(env, name);
	}
	(*env)->ExceptionClear(env);
	return true;
}

static void describe_entries(jb_error *error)
{
	jb_mutex_lock(&lock);
	if (current.count == 0) {
		jb_error_append(error, "; the class path is empty: pass its jar to jnibridge_jvm_start()");
	} else {
		char *listed =
			jb_string_list_join(&(jb_string_list){current.items, MIN(current.count, MAX_LISTED_ENTRIES)}, ", ");
		jb_error_append(error, "; the class path is %s", listed);
		if (current.count > MAX_LISTED_ENTRIES) {
			jb_error_append(error, " and %zu more", current.count - MAX_LISTED_ENTRIES);
		}
		free(listed);
	}
	jb_mutex_unlock(&lock);
}

void jb_jvm_explain_missing_class(JNIEnv *env, const char *name, jb_error *error)
{
	smart_string dotted = {0};

	jb_append_class_name(&dotted, name);
	class_search search = {name, {.wanted = dotted.c}, {.wanted = dotted.c}};
	jb_gate_run(env, search_relatives, &search);

	if (*search.same_name.nearest) {
		jb_suggestion_append(&search.same_name, error);
	} else if (*search.near_name.nearest) {
		jb_suggestion_append(&search.near_name, error);
	} else {
		describe_entries(error);
	}
	smart_string_free_ex(&dotted, true);
}
