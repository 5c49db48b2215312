#include "jvm/classes/class_path.h"

#include "jvm/classes/absence.h"
#include "jvm/classes/system_loader.h"
#include "jvm/core/by_name.h"
#include "jvm/core/helpers.h"
#include "support/settings.h"

static const char separator[] = {ZEND_PATHS_SEPARATOR, '\0'};

static jb_mutex lock = JB_MUTEX_INITIALIZER;
static jb_string_list current;
static jb_ledger ledger = {.lock = JB_MUTEX_INITIALIZER, .unreadable = JB_ERROR_LINK};

void jb_jvm_class_path_names(jb_string_list *names, const jb_string_list *given)
{
	char *setting = estrdup(JB_SETTING(classpath));
	char *rest;

	for (char *name = php_strtok_r(setting, separator, &rest); name; name = php_strtok_r(NULL, separator, &rest)) {
		/* Where a colon is the separator, it also ends the scheme of a path in a phar. */
		if (strcmp(name, "phar") == 0 && rest && jb_starts_with(rest, "//")) {
			jb_string_list_add_format(names, "phar:%s", php_strtok_r(NULL, separator, &rest));
		} else {
			jb_string_list_add(names, name);
		}
	}
	efree(setting);
	jb_string_list_add_all(names, given);
}

bool jb_jvm_class_path_gather(const jb_string_list *given, jb_gathering *found, jb_error *error)
{
	jb_string_list names = {0};

	jb_jvm_class_path_names(&names, given);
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
	jb_string_list leading = jb_jvm_leading_entries(entries);

	jb_mutex_lock(&lock);
	jb_string_list_add_all(&current, &leading);
	jb_mutex_unlock(&lock);
	publish(env);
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
		if (!jb_string_list_contains(&current, entries->items[i])
			&& jb_jvm_append_to_class_path(env, entries->items[i])) {
			jb_string_list_add(&current, entries->items[i]);
			grew = true;
		}
	}
	jb_mutex_unlock(&lock);

	if (grew) {
		publish(env);
		if (uses_jdbc(env)) {
			jb_jvm_call_static(env, jb_jvm_helper(env, "jnibridge/ClassPath"), "loadDrivers",
				"(Ljava/lang/ClassLoader;)V", jb_jvm.system_loader);
		}
	}
}

void jb_jvm_class_path_copy(jb_string_list *copy)
{
	jb_mutex_lock(&lock);
	jb_string_list_add_all(copy, &current);
	jb_mutex_unlock(&lock);
}

void jb_jvm_explain_missing_class(JNIEnv *env, const char *name, jb_error *error)
{
	jb_string_list entries = {0};

	jb_jvm_class_path_copy(&entries);
	jb_jvm_explain_absence(env, name, &entries, error);
	jb_string_list_free(&entries);
}
