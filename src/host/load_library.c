/* jnibridge_load_library(): from what a script names to a loaded library. A repeated request searches nothing. */

#include "host/calls/invoker.h"
#include "host/calls/run.h"
#include "host/classes/loader.h"
#include "host/env/errors.h"
#include "host/env/exceptions.h"
#include "host/env/monitor.h"
#include "host/host.h"
#include "host/jni/functions.h"
#include "host/jni/vm.h"
#include "host/libraries/library.h"
#include "host/libraries/native_call.h"
#include "host/libraries/platform.h"
#include "host/libraries/registry.h"
#include "host/libraries/search.h"
#include "java/classpath/ledger.h"
#include "support/phar.h"
#include "support/settings.h"

typedef struct {
	const char *library;
	bool has_classpath;
	jb_gathering classpath;
	smart_string key; /* all that decides which files it names */
} load_request;

static jb_ledger ledger = {.lock = JB_MUTEX_INITIALIZER, .unreadable = JB_ERROR_IO};

/* What each earlier request came to, by its key. */
static HashTable libraries_by_request;

/* Also lists the jars among its entries. */
static bool add_class_path(const jb_gathering *classpath, jb_jar **jars, size_t *jar_count, jb_error *error)
{
	/* JNI's version has the Java release in its upper half. */
	jb_host_classpath.release = JB_JNI_VERSION >> 16;

	for (size_t i = 0; i < classpath->count; i++) {
		const jb_gathered_entry *entry = &classpath->items[i];
		if (jb_class_path_add(entry->path, entry->is_implied ? NULL : error)) {
			jars[*jar_count] = jb_classpath_add(&jb_host_classpath, entry->path, error)->jar;
			*jar_count += jars[*jar_count] != NULL;
		} else if (!entry->is_implied) {
			return false;
		}
	}
	return true;
}

/* JNI_OnLoad is called as a native method with no parameters is, with its JavaVM and NULL as the first two words. */
static jint call_on_load(jb_env *env, jb_library *library)
{
	const jb_caller caller = {env->frame, env->top};
	jb_method *on_load = &library->on_load;

	if (!on_load->prototype) {
		on_load->member = (jb_hosted_member){.name = "JNI_OnLoad", .descriptor = "()I", .type = JB_TYPE_INT};
		on_load->native.function = jb_shared_library_symbol(library->shared_library, on_load->member.name);
		on_load->native.library = library;
		on_load->prototype = jb_prototype_make(on_load);
	}
	if (!on_load->native.function) {
		return JNI_VERSION_1_1;
	}
	/* This entry keeps PopLocalFrame from seeing the caller's frame. */
	jb_locals_reserve(env, 1);
	jb_local_push(env, &jb_core.object->object, JB_TICKET_ARGUMENT);
	env->frame = (jb_frame){.base = env->top};
	jvalue version = jb_run_native(env, on_load, (void *) &library->vm, NULL, NULL);
	jb_leave_frame(env, &caller, JB_TYPE_VOID, version);
	return version.i;
}

static void explain_on_load_failure(jb_env *env, const jb_library *library, jint version, jb_error *error)
{
	jb_fail(error, JB_ERROR_LINK, "JNI_OnLoad of %s failed", library->path);
	if (env->pending) {
		smart_string text = {0};
		jb_append_throwable(&text, env->pending);
		jb_error_append(error, " with %.*s", (int) text.len, text.c);
		smart_string_free_ex(&text, true);
	} else if (version < 0) {
		jb_error_append(error, ", returning %d", (int) version);
	} else {
		jb_error_append(error, ": it needs JNI version 0x%x, which the host does not provide", (unsigned) version);
	}
}

/* Runs its JNI_OnLoad. As on a JVM, one that failed may be tried again: the script may have supplied what it lacked. */
static bool initialize(jb_env *env, jb_library *library, jb_error *error)
{
	library->is_loading = true;
	jint version = call_on_load(env, library);
	library->is_loading = false;

	if (env->failed || env->pending || !jb_jni_version_is_supported(version)) {
		jb_registry_withdraw(library, true);
		if (!env->failed
			&& (!env->pending || jb_is_instance(env->pending, jb_jdk_class_named("java/lang/LinkageError")))) {
			explain_on_load_failure(env, library, version, error);
		}
		return false;
	}
	library->jni_version = version;
	jb_library_mark_loaded(library);
	return true;
}

/* Frees `path`, which is NULL if the library has not been found. */
static jb_library *open_and_initialize(
	jb_env *env, const load_request *request, char *path, bool *first, jb_error *error)
{
	jb_library *library = path ? jb_library_open_once(request->library, path, &jb_vm_finder, error) : NULL;

	pefree(path, true);
	if (library && !library->is_loaded && !library->is_loading) {
		library->has_classpath = request->has_classpath;
		*first = true;
		return initialize(env, library, error) ? library : NULL;
	}
	return library;
}

static jb_library *load(jb_env *env, const load_request *request, bool *first, jb_error *error)
{
	jb_jar **jars = safe_pemalloc(request->classpath.count + 1, sizeof(jb_jar *), 0, true);
	size_t jar_count = 0;
	bool added = add_class_path(&request->classpath, jars, &jar_count, error);
	char *path = added ? jb_library_find(request->library, jars, jar_count, error) : NULL;
	pefree((void *) jars, true);

	return open_and_initialize(env, request, path, first, error);
}

static void append_key_part(smart_string *key, const char *part)
{
	smart_string_appendl_ex(key, part, strlen(part) + 1, true);
}

static void make_key(load_request *request)
{
	const char *library_path = JB_SETTING(library_path);
	const char *library = request->library;
	bool is_relative = *library_path || (strpbrk(library, "/\\") && !IS_ABSOLUTE_PATH(library, strlen(library)));
	char text[MAXPATHLEN];
	jb_stamp stamp;

	append_key_part(&request->key, library);
	append_key_part(&request->key, library_path);
	append_key_part(&request->key, is_relative && VCWD_GETCWD(text, sizeof(text)) ? text : "");
	if (jb_is_in_phar(library) && jb_phar_stamp(library, &stamp)) {
		snprintf(text, sizeof(text), "%" PRIu64 " %" PRId64 " %" PRId64, stamp.inode, stamp.modified, stamp.changed);
		append_key_part(&request->key, text);
	}
	for (size_t i = 0; i < request->classpath.count; i++) {
		append_key_part(&request->key, request->classpath.items[i].path);
	}
}

/* One thread loads at a time. A monitor can be entered again by a callback, and ends with the request. */
static jb_object *loading_monitor(void)
{
	return &jb_core.primitives[JB_TYPE_VOID]->object;
}

static jb_library *recall_or_load(jb_env *env, const load_request *request, bool *first, jb_error *error)
{
	const smart_string *key = &request->key;

	jb_library *library = zend_hash_str_find_ptr(jb_lazy_table(&libraries_by_request), key->c, key->len);
	if (library && jb_path_allowed(library->path, NULL)) {
		return jb_library_is_still_good(library, error) ? library : NULL;
	}

	jb_monitor_enter(env, loading_monitor());
	library = load(env, request, first, error);
	jb_monitor_exit(env, loading_monitor());
	if (library && library->is_loaded) {
		zend_hash_str_update_ptr(&libraries_by_request, key->c, key->len, library);
	}
	return library;
}

/*
 * A search uses PHP's heap, so memory_limit may jump out of it with the lock held. Once `first` is set the search is
 * over, and only FatalError jumps, which releases the lock itself.
 */
static jb_library *load_or_unlock(jb_env *env, const load_request *request, bool *first, jb_error *error)
{
	jb_library *volatile library = NULL;

	zend_try
	{
		library = recall_or_load(env, request, first, error);
	}
	zend_catch
	{
		if (!*first) {
			jb_unlock();
		}
		zend_bailout();
	}
	zend_end_try();
	return library;
}

static void summarize(const jb_library *library, jb_library_summary *summary)
{
	*summary = (jb_library_summary){
		library->name, library->path, library->jni_version, library->registered, library->exported, false};
}

bool jb_host_library_at(uint32_t index, jb_library_summary *summary)
{
	jb_lock();
	const jb_library *library = jb_library_at(index);
	if (library) {
		summarize(library, summary);
	}
	jb_unlock();
	return library != NULL;
}

uint32_t jb_host_count_namesakes_on_path(const char *name)
{
	return jb_ledger_count_namesakes(&ledger, name);
}

bool jb_host_load_library(
	JNIEnv *jni, const char *name, const char *const *classpath, uint32_t classpath_count, jb_library_summary *summary)
{
	load_request request = {.library = name, .has_classpath = classpath_count > 0};
	jb_env *env = jb_env_of(jni);
	jb_error error = {0};

	bool first = false;
	bool is_ready = jb_native_code_allowed(&error)
		&& jb_ledger_gather(&ledger, classpath, classpath_count, &request.classpath, &error)
		&& jb_ledger_admit(&ledger, &request.classpath, &error);
	if (is_ready) {
		make_key(&request);
	}

	jb_lock();
	jb_library *library = is_ready ? load_or_unlock(env, &request, &first, &error) : NULL;
	smart_string_free_ex(&request.key, true);
	free(request.classpath.items);
	if (error.kind) {
		jb_env_record(env, &error);
	}
	if (library) {
		library->named_at = MAX(library->named_at, jb_request_start());
		summarize(library, summary);
		summary->is_new = first;
	}
	return jb_invoker_conclude(env) && library;
}

/* By the usual search, in every jar of the class path, and then beside the libraries that are loaded. */
static char *find_sibling(const char *name)
{
	jb_jar **jars = safe_pemalloc(jb_host_classpath.count + 1, sizeof(jb_jar *), 0, true);
	size_t jar_count = 0;
	jb_error ignored = {0};
	const jb_library *library;

	for (uint32_t i = 0; i < jb_host_classpath.count; i++) {
		jars[jar_count] = jb_host_classpath.entries[i].jar;
		jar_count += jars[jar_count] != NULL;
	}
	char *path = jb_library_find(name, jars, jar_count, &ignored);
	for (uint32_t i = 0; !path && !strpbrk(name, "/\\") && (library = jb_library_at(i)); i++) {
		char *folder = pestrdup(library->path, true);
		zend_dirname(folder, strlen(folder));
		char *beside = jb_format("%s/" JB_LIBRARY_PREFIX "%s" JB_LIBRARY_SUFFIX, folder, name);
		path = jb_library_find(beside, NULL, 0, &ignored);
		free(beside);
		free(folder);
	}
	jb_error_clear(&ignored);
	pefree((void *) jars, true);
	return path;
}

void jb_host_load_sibling(JNIEnv *jni, const char *name)
{
	const load_request request = {.library = name, .has_classpath = true};
	jb_env *env = jb_env_of(jni);
	jb_error error = {0};
	bool first = false;

	jb_lock();
	jb_monitor_enter(env, loading_monitor());
	jb_library *library = open_and_initialize(env, &request, find_sibling(name), &first, &error);
	jb_monitor_exit(env, loading_monitor());
	if (library) {
		library->named_at = MAX(library->named_at, jb_request_start());
	} else if (error.kind) {
		jb_env_throw(env, "java/lang/UnsatisfiedLinkError", "%s", error.message);
	}
	jb_error_clear(&error);
	jb_unlock();
}
