#include "host/libraries/search.h"

#include "host/libraries/file.h"
#include "host/libraries/jar.h"
#include "support/file.h"
#include "support/phar.h"
#include "support/settings.h"
#include "support/suggestion.h"

#if defined(_WIN32)
#define LOADER_PATH "PATH"
#define SYSTEM_FOLDERS ""
#elif defined(__APPLE__)
#define LOADER_PATH "DYLD_LIBRARY_PATH"
#define SYSTEM_FOLDERS "/Library/Java/Extensions:/opt/homebrew/lib:/usr/local/lib:/usr/lib"
#else
#define LOADER_PATH "LD_LIBRARY_PATH"
#define SYSTEM_FOLDERS \
	"/usr/lib/" JB_TRIPLET "/jni:/usr/lib/jni:/usr/lib/jni/" JB_TRIPLET ":/usr/local/lib:/usr/lib/" JB_TRIPLET \
	":/lib/" JB_TRIPLET ":/usr/lib64:/lib64:/usr/lib:/lib"
#endif

typedef struct {
	const char *name;
	char file_name[MAXPATHLEN];
	char *found;
	smart_string report;
	jb_suggestion suggestion;
} search;

typedef void (*folder_visitor)(search *state, const char *folder);

/* Folders are written as in PATH; an empty one is skipped, rather than taken for the current folder. */
static void visit_folders(search *state, const char *folders, folder_visitor visit)
{
	static const char separator[] = {ZEND_PATHS_SEPARATOR, '\0'};

	while (folders && *folders && !state->found) {
		size_t length = strcspn(folders, separator);
		char *folder = estrndup(folders, length);
		char absolute[MAXPATHLEN];

		if (length > 0 && expand_filepath_with_mode(folder, absolute, NULL, 0, CWD_EXPAND)) {
			visit(state, absolute);
		}
		efree(folder);
		folders += length + (folders[length] != '\0');
	}
}

/* As the system's loader does, this passes over a file that the process cannot run. */
static void try_folder(search *state, const char *folder)
{
	char objection[JB_OBJECTION_SIZE];
	jb_stamp stamp;
	char *path;

	spprintf(&path, 0, "%s%c%s", folder, DEFAULT_SLASH, state->file_name);
	if (!jb_path_allowed(path, NULL)) {
		jb_append_format(&state->report, JB_REPORT_LINE "%s: outside open_basedir", folder);
	} else if (!jb_library_identify(path, &stamp)) {
		jb_append_format(&state->report, JB_REPORT_LINE "%s", folder);
	} else if (jb_library_objection(path, objection)) {
		jb_append_format(&state->report, JB_REPORT_LINE "%s: %s", path, objection);
	} else {
		state->found = pestrdup(path, true);
	}
	efree(path);
}

static void offer_libraries(search *state, const char *folder)
{
	const size_t prefix_length = strlen(JB_LIBRARY_PREFIX);
	const size_t affix_length = prefix_length + strlen(JB_LIBRARY_SUFFIX);
	jb_string_list files = {0};

	if (!jb_path_allowed(folder, NULL) || !jb_folder_list(folder, &files)) {
		return;
	}
	for (size_t i = 0; i < files.count; i++) {
		const char *file = files.items[i];
		size_t length = strlen(file);
		if (length > affix_length && jb_starts_with(file, JB_LIBRARY_PREFIX)
			&& strcmp(file + length - strlen(JB_LIBRARY_SUFFIX), JB_LIBRARY_SUFFIX) == 0) {
			jb_suggestion_offer(&state->suggestion, file + prefix_length, length - affix_length);
		}
	}
	jb_string_list_free(&files);
}

static void explain_failure(search *state, jb_error *error)
{
	visit_folders(state, JB_SETTING(library_path), offer_libraries);
	visit_folders(state, getenv(LOADER_PATH), offer_libraries);
	visit_folders(state, SYSTEM_FOLDERS, offer_libraries);

	jb_fail(error, JB_ERROR_LINK, "Cannot find the library %s", state->name);
	jb_suggestion_append(&state->suggestion, error);
	jb_error_append(error, "\nLooked for %s in:%s", state->file_name, state->report.c ? state->report.c : "");
}

static char *find_by_name(const char *name, jb_jar *const *jars, size_t jar_count, jb_error *error)
{
	search state = {.name = name, .suggestion.wanted = name};
	bool is_file_name = strstr(name, JB_LIBRARY_SUFFIX ".") || jb_library_suffix(name);
	bool failed = false;

	snprintf(
		state.file_name, sizeof(state.file_name), is_file_name ? "%s" : JB_LIBRARY_PREFIX "%s" JB_LIBRARY_SUFFIX, name);
	visit_folders(&state, JB_SETTING(library_path), try_folder);
	for (size_t i = 0; i < jar_count && !state.found && !failed; i++) {
		failed = !jb_library_from_jar(jars[i], name, &state.found, &state.report, error);
	}
	if (!failed) {
		visit_folders(&state, getenv(LOADER_PATH), try_folder);
		visit_folders(&state, SYSTEM_FOLDERS, try_folder);
	}
	if (!failed && !state.found) {
		explain_failure(&state, error);
	}
	smart_string_free_ex(&state.report, true);
	return state.found;
}

static char *find_by_path(const char *library, jb_error *error)
{
	char path[MAXPATHLEN];
	jb_stamp stamp;

	if (!expand_filepath_with_mode(library, path, NULL, 0, CWD_EXPAND)) {
		jb_fail(error, JB_ERROR_LINK, "Cannot find the library %s: the path is not valid", library);
		return NULL;
	}
	if (!jb_path_allowed(path, error)) {
		return NULL;
	}
	errno = 0;
	if (!jb_library_identify(path, &stamp)) {
		jb_fail(
			error, JB_ERROR_LINK, "Cannot find the library %s: %s", path, errno ? strerror(errno) : "it is not a file");
		return NULL;
	}
	return pestrdup(path, true);
}

static char *find_in_phar(const char *library, jb_error *error)
{
	char path[MAXPATHLEN];
	jb_stamp stamp;

	if (!jb_phar_stamp(library, &stamp) || !stamp.is_file) {
		jb_fail(error, JB_ERROR_LINK, "Cannot find the library %s", library);
		return NULL;
	}
	return jb_phar_extract(library, path, error) ? pestrdup(path, true) : NULL;
}

char *jb_library_find(const char *library, jb_jar *const *jars, size_t jar_count, jb_error *error)
{
	if (jb_is_in_phar(library)) {
		return find_in_phar(library, error);
	}
	bool is_path = strpbrk(library, (const char[]){'/', DEFAULT_SLASH, '\0'}) != NULL;
	return is_path ? find_by_path(library, error) : find_by_name(library, jars, jar_count, error);
}
