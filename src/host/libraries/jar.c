/*
 * An entry is a candidate if its file name is the library's, perhaps with a version and a platform added. Its path
 * ranks it and its header decides. It is extracted to TEMP/jnibridge-USER/KEY/NAME, where KEY is a hash of all that
 * the jar has in the entry's folder, so that every process that reads the same jar arrives at the same file.
 */

#include "host/libraries/jar.h"

#include "host/libraries/file.h"
#include "support/extraction.h"
#include "support/file.h"

#include <ctype.h>

#define MAX_DEPENDENCY_DEPTH 8
#define FOREIGN (-1)

typedef struct {
	size_t entry;
	int rank;
} candidate;

/* One folder of a jar, and where its files go. */
typedef struct {
	jb_jar *jar;
	jb_slice source; /* ends with a slash, or is empty */
	jb_extraction target;
	HashTable extracted; /* by entry number */
	unsigned depth;
	jb_error *error;
	bool failed;
} extraction;

static const char *file_name_of(const char *entry_name)
{
	const char *slash = strrchr(entry_name, '/');
	return slash ? slash + 1 : entry_name;
}

/* Whether the text is nothing but versions and platforms, as `-1.5.5-4` and `_linux_x86_64` are and `-java` is not. */
static bool is_decoration(const char *text, const char *end)
{
	while (text < end) {
		if (!strchr("-_.", *text++)) {
			return false;
		}
		if (!isdigit((unsigned char) text[text[0] == 'v']) && !jb_platform_word_starts(text)
			&& strncasecmp(text, "snapshot", strlen("snapshot")) != 0) {
			return false;
		}
		while (isalnum((unsigned char) *text)) {
			text++;
		}
	}
	return true;
}

static bool is_named(const char *file_name, const char *name)
{
	const char *suffix = jb_library_suffix(file_name);
	size_t length = strlen(name);

	if (strpbrk(file_name, "\\:")) {
		return false;
	}
	if (!suffix || strcmp(file_name, name) == 0) {
		return strcmp(file_name, name) == 0 && strstr(name, JB_LIBRARY_SUFFIX);
	}
	if (strncmp(file_name, name, length) != 0 && jb_starts_with(file_name, "lib")) {
		file_name += strlen("lib");
	}
	return strncmp(file_name, name, length) == 0 && file_name + length <= suffix
		&& is_decoration(file_name + length, suffix);
}

/* A build for Android or a BSD may have nothing in its header that says so, but its path does. */
static int rank_of(const char *path)
{
	static const jb_system unmarked[] = {JB_SYSTEM_ANDROID, JB_SYSTEM_FREEBSD, JB_SYSTEM_OTHER_UNIX};
	bool says_musl = strstr(path, "musl") || strstr(path, "Musl") || strstr(path, "lpine");

	for (size_t i = 0; i < JB_COUNT(unmarked); i++) {
		if (unmarked[i] != JB_THIS_SYSTEM && jb_path_mentions(path, &jb_systems[unmarked[i]])) {
			return FOREIGN;
		}
	}
	return 4 * jb_path_mentions(path, &jb_systems[JB_THIS_SYSTEM])
		+ 2 * jb_path_mentions(path, &jb_architectures[JB_THIS_ARCHITECTURE])
		+ (says_musl == (JB_THIS_SYSTEM == JB_SYSTEM_MUSL));
}

static int compare_candidates(const void *left, const void *right)
{
	const candidate *first = left;
	const candidate *second = right;

	return first->rank != second->rank ? second->rank - first->rank
									   : ZEND_NORMALIZE_BOOL((int64_t) (first->entry - second->entry));
}

static uint64_t hash_folder(const jb_jar *jar, jb_slice folder)
{
	uint64_t hash = 0;

	for (size_t entry = 0; entry < jb_jar_count(jar); entry++) {
		const char *name = jb_jar_name(jar, entry);
		if (jb_slice_equals((jb_slice){name, (size_t) (file_name_of(name) - name)}, folder)) {
			uint64_t contents = jb_jar_size(jar, entry) << 32 | jb_jar_crc(jar, entry);
			hash = (hash ^ contents ^ zend_hash_func(name, strlen(name))) * UINT64_C(0x9e3779b97f4a7c15);
		}
	}
	return hash;
}

static char *extract(extraction *state, size_t entry, char objection[JB_OBJECTION_SIZE]);

/* A library that is linked with $ORIGIN finds the ones that the jar has beside it. */
static void extract_dependency(void *context, const char *name, size_t length)
{
	extraction *state = context;
	char objection[JB_OBJECTION_SIZE];
	char entry_name[MAXPATHLEN];
	size_t entry;

	snprintf(entry_name, sizeof(entry_name), "%.*s%s", JB_SLICE_ARGUMENTS(state->source), name);
	if (!strpbrk(name, "/\\") && !state->failed && jb_jar_find(state->jar, entry_name, &entry)
		&& !zend_hash_index_exists(&state->extracted, entry)) {
		pefree(extract(state, entry, objection), true);
	}
}

static void extract_dependencies(extraction *state, const char *path)
{
	jb_mapped_file file;

	if (state->depth < MAX_DEPENDENCY_DEPTH && jb_file_map(path, &file)) {
		state->depth++;
		jb_binary_read(&(jb_binary){file.bytes, file.size, .visit_dependency = extract_dependency, .context = state});
		state->depth--;
		jb_file_unmap(&file);
	}
}

/* Returns NULL after a failure, or with an objection. */
static char *extract(extraction *state, size_t entry, char objection[JB_OBJECTION_SIZE])
{
	jb_bytes bytes = {0};
	char path[MAXPATHLEN];
	bool present = false;

	zend_hash_index_add_empty_element(&state->extracted, entry);
	snprintf(path, sizeof(path), "%s%c%s", state->target.folder, DEFAULT_SLASH,
		file_name_of(jb_jar_name(state->jar, entry)));
	if (jb_extracted_file_matches(path, jb_jar_size(state->jar, entry), jb_jar_crc(state->jar, entry))) {
		state->failed = !jb_extraction_prepare(&state->target, state->error);
		present = !state->failed && !jb_library_objection(path, objection);
	} else if (!jb_jar_read(state->jar, entry, &bytes, state->error)) {
		state->failed = true;
	} else if (!jb_binary_objection(bytes.data, bytes.length, objection)) {
		present = jb_extraction_prepare(&state->target, state->error)
			&& jb_extraction_write(&state->target, path, bytes.data, bytes.length, state->error);
		state->failed = !present;
	}
	jb_bytes_free(&bytes);

	if (present) {
		extract_dependencies(state, path);
	}
	return present && !state->failed ? pestrdup(path, true) : NULL;
}

static bool try_candidate(jb_jar *jar, candidate choice, char **path, smart_string *report, jb_error *error)
{
	const char *name = jb_jar_name(jar, choice.entry);
	char objection[JB_OBJECTION_SIZE] = "its path says that it is for another system";
	extraction state = {.jar = jar, .source = {name, (size_t) (file_name_of(name) - name)}, .error = error};

	if (choice.rank != FOREIGN) {
		state.target.what = "a library";
		state.target.source = jb_jar_path(jar);
		jb_extraction_locate(&state.target, hash_folder(jar, state.source));
		zend_hash_init(&state.extracted, 0, NULL, NULL, true);
		*path = extract(&state, choice.entry, objection);
		zend_hash_destroy(&state.extracted);
	}
	if (!*path) {
		jb_append_format(report, JB_REPORT_LINE "%s!/%s: %s", jb_jar_path(jar), name, objection);
	}
	return !state.failed;
}

bool jb_library_from_jar(jb_jar *jar, const char *name, char **path, smart_string *report, jb_error *error)
{
	candidate *candidates = safe_pemalloc(jb_jar_count(jar), sizeof(candidate), 1, true);
	size_t count = 0;
	for (size_t entry = 0; entry < jb_jar_count(jar); entry++) {
		const char *entry_name = jb_jar_name(jar, entry);
		if (is_named(file_name_of(entry_name), name)) {
			candidates[count++] = (candidate){entry, rank_of(entry_name)};
		}
	}
	qsort(candidates, count, sizeof(candidate), compare_candidates);

	bool success = true;
	for (size_t i = 0; i < count && success && !*path; i++) {
		success = try_candidate(jar, candidates[i], path, report, error);
	}
	if (count == 0) {
		jb_append_format(report, JB_REPORT_LINE "%s", jb_jar_path(jar));
	}
	pefree(candidates, true);
	return success;
}
