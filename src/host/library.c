#include "host/library.h"

#include "host/builtins/builtins.h"
#include "host/class_loader.h"
#include "host/exceptions.h"
#include "host/host.h"
#include "host/invoke.h"
#include "host/invoker.h"
#include "host/library_jar.h"
#include "host/library_search.h"
#include "host/monitor.h"
#include "host/registry.h"
#include "host/vm.h"
#include "host/watch.h"
#include "java/mangle.h"
#include "support/settings.h"
#include "support/shared_library.h"

typedef struct {
	const char *library;
	const char *const *classpath;
	uint32_t classpath_count;
} load_request;

static jb_library *opened; /* those whose JNI_OnLoad failed too */
static jb_library **loaded;
static uint32_t loaded_count;

/* What each earlier request came to, so that repeating one searches nothing. */
static HashTable *libraries_by_request;

jb_library *jb_library_at(uint32_t index)
{
	return index < loaded_count ? loaded[index] : NULL;
}

bool jb_libraries_use_stand_ins(void)
{
	for (const jb_library *library = opened; library; library = library->next) {
		if (!library->has_classpath) {
			return true;
		}
	}
	return jb_host_classpath.count == 0;
}

const jb_library *jb_library_exporting(const char *class_name)
{
	smart_string prefix = {0};
	const jb_library *found = NULL;
	jb_arena arena = {0};

	jb_mangle(&prefix, class_name, "", NULL);
	for (uint32_t i = 0; i < loaded_count && !found; i++) {
		for (const jb_export *export = loaded[i]->exports; export && !found; export = export->next) {
			jb_demangled parts;
			if (strncmp(export->symbol, prefix.c, prefix.len) == 0
				&& jb_demangle(export->symbol, strlen(export->symbol), &arena, &parts)
				&& strcmp(parts.class_name, class_name) == 0) {
				found = loaded[i];
			}
		}
	}
	jb_arena_free(&arena);
	smart_string_free_ex(&prefix, true);
	return found;
}

void jb_library_refuse(jb_library *library)
{
	library->is_refused = true;
	jb_registry_withdraw(library, false);
}

bool jb_library_is_usable(const jb_library *library, jb_error *error)
{
	return !library->is_refused
		|| jb_fail(error, JB_ERROR_LINK,
			"The library %s called FatalError, and may be in any state; restart the process to use it again",
			library->name);
}

static void summarize(const jb_library *library, jb_library_summary *summary)
{
	*summary = (jb_library_summary){
		library->name, library->path, library->jni_version, library->registered, library->exported};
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

static bool is_unchanged(const jb_library *library, const jb_library_identity *identity, jb_error *error)
{
	const jb_library_identity *known = &library->identity;

	return (known->device == identity->device && known->inode == identity->inode && known->size == identity->size
			   && known->modified == identity->modified)
		|| jb_library_is_extracted(library->path)
		|| jb_fail(error, JB_ERROR_LINK, "%s has changed since it was loaded; restart the process to use the new file",
			library->path);
}

static jb_library *find_opened(const char *path, const jb_library_identity *identity)
{
	jb_library *library = opened;

	while (library && strcmp(library->path, path) != 0
		&& (library->identity.device != identity->device || library->identity.inode != identity->inode)) {
		library = library->next;
	}
	return library;
}

/* `libzstd-jni.so.1` is `zstd-jni`. */
static const char *name_of(const char *request)
{
	const char *name = request;

	for (const char *next = request; *next; next++) {
		if (IS_SLASH(*next)) {
			name = next + 1;
		}
	}
	size_t length = strlen(name);
	if (name != request) {
		const char *extension = strstr(name, ".so");
		extension = extension ? extension : strrchr(name, '.');
		name += strncmp(name, "lib", 3) == 0 ? 3 : 0;
		length = extension && extension > name ? (size_t) (extension - name) : strlen(name);
	}
	return jb_arena_copy(&jb_permanent, name, length);
}

static void add_export(void *context, const char *symbol, size_t length)
{
	jb_library *library = context;

	jb_lock();
	jb_export *export = JB_ARENA_NEW(&jb_permanent, jb_export, 1);
	*export = (jb_export){jb_arena_copy(&jb_permanent, symbol, length), library->exports};
	library->exports = export;
	library->exported++;
	jb_unlock();
}

/* Under `java` a library can call this without being linked to the JVM. A hosted one must not find the embedded JVM. */
static jint JNICALL get_created_vms(JavaVM **vms, jsize capacity, jsize *count)
{
	jb_lock();
	const jb_env *env = jb_env_current();
	jb_library *library = env ? jb_env_library(env) : NULL;
	library = library ? library : opened;
	jb_unlock();

	if (library && capacity > 0) {
		vms[0] = &library->vm;
	}
	if (count) {
		*count = library != NULL;
	}
	return JNI_OK;
}

static const jb_shared_symbol vm_finder = {"JNI_GetCreatedJavaVMs", (void *) get_created_vms};

/* The lock is released while the library's constructors run. */
static jb_library *open_library(const char *request, const char *path, jb_error *error)
{
	jb_library candidate = {.vm = &jb_invocation_functions, .jni_version = JNI_VERSION_1_1};
	jb_library *library =
		jb_library_identify(path, &candidate.identity) ? find_opened(path, &candidate.identity) : NULL;

	if (library) {
		return is_unchanged(library, &candidate.identity, error) ? library : NULL;
	}
	jb_unlock();
	candidate.handle = jb_library_open(path, &vm_finder, add_export, &candidate, error);
	jb_lock();
	if (!candidate.handle) {
		return NULL;
	}
	library = memcpy(JB_ARENA_NEW(&jb_permanent, jb_library, 1), &candidate, sizeof(candidate));
	library->name = name_of(request);
	library->path = jb_arena_copy(&jb_permanent, path, strlen(path));
	library->on_load.name = "JNI_OnLoad";
	library->on_load.type = JB_TYPE_INT;
	library->on_load.library = library;
	library->next = opened;
	opened = library;
	return library;
}

static jint call_on_load(jb_env *env, jb_library *library, jint(JNICALL *on_load)(JavaVM *, void *))
{
	const jb_caller caller = {env->frame, env->top};
	bool is_watched = env->watched;
	jb_watched_call watched;

	jb_locals_reserve(env, 1);
	jb_local_push(env, &jb_core.object->object, JB_HANDLE_ARGUMENT);
	env->frame = (jb_frame){.base = env->top, .method = &library->on_load};
	if (is_watched) {
		jb_watch_enter(env, &watched, NULL);
	}
	jb_unlock();
	jvalue version = {.i = on_load(&library->vm, NULL)};
	jb_lock();
	if (is_watched) {
		jb_watch_leave(env, &watched, version);
	}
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

/* As on a JVM, a library that failed may be tried again: the script may have supplied what it lacked. */
static bool initialize(jb_env *env, jb_library *library, jb_error *error)
{
	void *on_load = jb_shared_library_symbol(library->handle, "JNI_OnLoad");

	library->is_loading = true;
	jint version = on_load ? call_on_load(env, library, (jint(JNICALL *)(JavaVM *, void *)) on_load) : JNI_VERSION_1_1;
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
	library->is_loaded = true;
	loaded = safe_perealloc(loaded, loaded_count + 1, sizeof(jb_library *), 0, true);
	loaded[loaded_count++] = library;
	return true;
}

/* Also lists the jars among its entries. */
static bool add_class_path(const load_request *request, jb_jar **jars, size_t *jar_count, jb_error *error)
{
	for (uint32_t i = 0; i < request->classpath_count; i++) {
		char path[MAXPATHLEN];
		if (!expand_filepath(request->classpath[i], path)) {
			return jb_fail(error, JB_ERROR_LINK, "The class path entry \"%s\" is not a path", request->classpath[i]);
		}
		if (!jb_class_path_add(path, error)) {
			return false;
		}
		jars[*jar_count] = jb_classpath_add(&jb_host_classpath, path, error)->jar;
		*jar_count += jars[*jar_count] != NULL;
	}
	return true;
}

static jb_library *load(jb_env *env, const load_request *request, bool *first, jb_error *error)
{
	jb_jar **jars = safe_pemalloc(request->classpath_count + 1, sizeof(jb_jar *), 0, true);
	size_t jar_count = 0;
	bool added = add_class_path(request, jars, &jar_count, error);
	char *path = added ? jb_library_find(request->library, jars, jar_count, error) : NULL;
	jb_library *library = path ? open_library(request->library, path, error) : NULL;

	pefree((void *) jars, true);
	pefree(path, true);
	if (!library || !jb_library_is_usable(library, error)) {
		return NULL;
	}
	if (!library->is_loaded && !library->is_loading) {
		library->has_classpath = request->classpath_count > 0;
		*first = true;
		return initialize(env, library, error) ? library : NULL;
	}
	return library;
}

static void append_key_part(smart_string *key, const char *part)
{
	smart_string_appendl_ex(key, part, strlen(part) + 1, true);
}

/* All that decides which files a request names. */
static void make_key(const load_request *request, smart_string *key)
{
	const char *library_path = JB_SETTING(library_path);
	const char *library = request->library;
	bool is_relative = *library_path || (strpbrk(library, "/\\") && !IS_ABSOLUTE_PATH(library, strlen(library)));
	char folder[MAXPATHLEN];

	append_key_part(key, library);
	append_key_part(key, library_path);
	for (uint32_t i = 0; i < request->classpath_count; i++) {
		append_key_part(key, request->classpath[i]);
		is_relative |= !IS_ABSOLUTE_PATH(request->classpath[i], strlen(request->classpath[i]));
	}
	append_key_part(key, is_relative && VCWD_GETCWD(folder, sizeof(folder)) ? folder : "");
}

static bool is_allowed(const load_request *request, jb_error *error)
{
	bool allowed = jb_native_code_allowed(error);

	for (uint32_t i = 0; allowed && i < request->classpath_count; i++) {
		allowed = jb_path_allowed(request->classpath[i], error);
	}
	return allowed;
}

/* A file that has been deleted since is still loaded. */
static bool is_still_good(const jb_library *library, jb_error *error)
{
	jb_library_identity identity;

	return jb_library_is_usable(library, error)
		&& (!jb_library_identify(library->path, &identity) || is_unchanged(library, &identity, error));
}

static jb_library *recall_or_load(
	jb_env *env, const load_request *request, const smart_string *key, bool *first, jb_error *error)
{
	if (!libraries_by_request) {
		libraries_by_request = JB_ARENA_NEW(&jb_permanent, HashTable, 1);
		zend_hash_init(libraries_by_request, 0, NULL, NULL, true);
	}
	jb_library *library = zend_hash_str_find_ptr(libraries_by_request, key->c, key->len);
	if (library && jb_path_allowed(library->path, NULL)) {
		return is_still_good(library, error) ? library : NULL;
	}

	/* One thread loads at a time. A monitor can be entered again by a callback, and ends with the request. */
	jb_object *loader = &jb_core.primitives[JB_TYPE_VOID]->object;
	jb_monitor_enter(env, loader);
	library = load(env, request, first, error);
	jb_monitor_exit(env, loader);
	if (library && library->is_loaded) {
		zend_hash_str_update_ptr(libraries_by_request, key->c, key->len, library);
	}
	return library;
}

/*
 * A search uses PHP's heap, so memory_limit may jump out of it with the lock held. Once `first` is set the search is
 * over, and only FatalError jumps, which releases the lock itself.
 */
static jb_library *load_or_unlock(
	jb_env *env, const load_request *request, const smart_string *key, bool *first, jb_error *error)
{
	jb_library *volatile library = NULL;

	zend_try
	{
		library = recall_or_load(env, request, key, first, error);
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

bool jb_host_load_library(JNIEnv *jni, const char *name, const char *const *classpath, uint32_t classpath_count,
	jb_library_summary *summary, bool *first)
{
	const load_request request = {name, classpath, classpath_count};
	jb_env *env = jb_env_of(jni);
	jb_library *library = NULL;
	smart_string key = {0};
	jb_error error = {0};

	*first = false;
	make_key(&request, &key);
	bool allowed = is_allowed(&request, &error);
	jb_lock();
	if (allowed) {
		library = load_or_unlock(env, &request, &key, first, &error);
	}
	smart_string_free_ex(&key, true);
	if (error.kind) {
		jb_env_record(env, &error);
	}
	if (library) {
		summarize(library, summary);
	}
	return jb_invoker_conclude(env) && library;
}
