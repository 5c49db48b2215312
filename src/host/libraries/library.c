#include "host/libraries/library.h"

#include "host/classes/loader.h"
#include "host/heap/lock.h"
#include "host/libraries/file.h"
#include "java/classpath/ledger.h"
#include "java/text/mangle.h"
#include "support/extraction.h"

const struct JNIInvokeInterface_ *jb_common_vm;

static jb_library *opened; /* those whose JNI_OnLoad failed too */
static jb_library **loaded;
static uint32_t loaded_count;

jb_library *jb_library_at(uint32_t index)
{
	return index < loaded_count ? loaded[index] : NULL;
}

jb_library *jb_library_newest(void)
{
	return opened;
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

bool jb_library_is_usable(const jb_library *library, jb_error *error)
{
	return !library->is_refused
		|| jb_fail(error, JB_ERROR_LINK,
			"The library %s called FatalError, and may be in any state; restart the process to use it again",
			library->name);
}

static bool is_unchanged(jb_library *library, const jb_stamp *stamp, jb_error *error)
{
	if (jb_stamps_share_contents(&library->accepted, stamp) || jb_path_is_extracted(library->path)) {
		return true;
	}
	/* Writing to the loaded file itself changes the code under the process, and `bytes` too. */
	if (!jb_stamps_share_file(&library->stamp, stamp) && jb_library_has_bytes(library->path, &library->bytes)) {
		library->accepted = *stamp;
		return true;
	}
	return jb_fail(error, JB_ERROR_LINK, "%s has changed since it was loaded; " JB_RELOAD_ADVICE, library->path);
}

bool jb_library_is_still_good(jb_library *library, jb_error *error)
{
	jb_stamp stamp;

	return jb_library_is_usable(library, error)
		&& (!jb_library_identify(library->path, &stamp) || is_unchanged(library, &stamp, error));
}

static jb_library *find_opened(const char *path, const jb_stamp *stamp)
{
	jb_library *library = opened;

	while (library && strcmp(library->path, path) != 0 && !jb_stamps_share_file(&library->stamp, stamp)) {
		library = library->next;
	}
	return library;
}

static bool share_export(const jb_library *one, const jb_library *other)
{
	for (const jb_export *export = one->exports; export; export = export->next) {
		if (jb_shared_library_symbol(other->shared_library, export->symbol)) {
			return true;
		}
	}
	return false;
}

/* The first library to export a method wins, so one from an earlier deploy would answer for its new version. */
static bool is_not_hidden(const jb_library *library, jb_error *error)
{
	for (uint32_t i = 0; i < loaded_count && loaded[i] != library; i++) {
		const jb_library *earlier = loaded[i];
		if (earlier->named_at < jb_request_start() && jb_names_share_artifact(earlier->name, library->name)
			&& share_export(library, earlier) && !jb_library_has_bytes(library->path, &earlier->bytes)) {
			return jb_fail(error, JB_ERROR_LINK, JB_HIDDEN_FORMAT, library->path, earlier->path);
		}
	}
	return true;
}

const char *jb_library_name(const char *request, jb_arena *arena)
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
		name += jb_starts_with(name, "lib") ? 3 : 0;
		length = extension && extension > name ? (size_t) (extension - name) : strlen(name);
	}
	return jb_arena_copy(arena, name, length);
}

bool jb_library_goes_by(const jb_library *library, const char *name)
{
	jb_arena arena = {0};
	const char *names[] = {library->name, jb_library_name(library->path, &arena)};
	bool matches = false;

	/* It may add a version, as in `zstd-jni-1.5.5`. */
	for (size_t i = 0; i < JB_COUNT(names) && !matches; i++) {
		const char *rest = jb_starts_with(name, names[i]) ? name + strlen(names[i]) : NULL;
		matches = rest && (!rest[0] || (rest[0] == '-' && isdigit((unsigned char) rest[1])));
	}
	jb_arena_free(&arena);
	return matches;
}

static void add_export(void *context, const char *symbol, size_t length)
{
	jb_library *library = context;

	if (!jb_starts_with(symbol, "Java_")) {
		return;
	}
	jb_lock();
	jb_export *export = JB_ARENA_NEW(&jb_permanent, jb_export, 1);
	*export = (jb_export){jb_arena_copy(&jb_permanent, symbol, length), library->exports};
	library->exports = export;
	library->exported++;
	jb_unlock();
}

/* The lock is released while the library's constructors run. */
static jb_library *open_library(
	const char *request, const char *path, const jb_shared_symbol *provided, jb_error *error)
{
	jb_library candidate = {.vm = jb_common_vm, .jni_version = JNI_VERSION_1_1};
	jb_library *library = jb_library_identify(path, &candidate.stamp) ? find_opened(path, &candidate.stamp) : NULL;

	if (library) {
		return is_unchanged(library, &candidate.stamp, error) ? library : NULL;
	}
	jb_unlock();
	candidate.shared_library = jb_library_open(path, provided, add_export, &candidate, error);
	jb_lock();
	if (!candidate.shared_library) {
		return NULL;
	}
	candidate.accepted = candidate.stamp;
	if (!jb_file_map(path, &candidate.bytes)) {
		candidate.bytes = (jb_mapped_file){0};
	}
	library = memcpy(JB_ARENA_NEW(&jb_permanent, jb_library, 1), &candidate, sizeof(candidate));
	library->name = jb_library_name(request, &jb_permanent);
	library->path = jb_arena_text(&jb_permanent, path);
	library->next = opened;
	opened = library;
	return library;
}

jb_library *jb_library_open_once(
	const char *request, const char *path, const jb_shared_symbol *provided, jb_error *error)
{
	jb_library *library = open_library(request, path, provided, error);

	return library && jb_library_is_usable(library, error) && is_not_hidden(library, error) ? library : NULL;
}

void jb_library_mark_loaded(jb_library *library)
{
	library->is_loaded = true;
	loaded = safe_perealloc(loaded, loaded_count + 1, sizeof(jb_library *), 0, true);
	loaded[loaded_count++] = library;
}
