#include "java/classpath/classpath.h"

#include "java/classfile/class_file.h"
#include "java/jar/manifest.h"
#include "java/text/text.h"
#include "support/file.h"

#include <errno.h>

#define CLASS_SUFFIX ".class"

/* The specification says 9, but Java reads this one too. */
#define FIRST_VERSION 8

/* If a path is in the folder of a version up to `release`, takes that folder off and returns the version; else 0. */
static unsigned take_version(jb_slice *path, unsigned release)
{
	size_t at = strlen(JB_VERSIONS_FOLDER);
	unsigned version = 0;

	if (!jb_slice_starts_with(*path, JB_SLICE(JB_VERSIONS_FOLDER))) {
		return 0;
	}
	while (at < path->length && path->bytes[at] >= '0' && path->bytes[at] <= '9' && version <= release) {
		version = 10 * version + (unsigned) (path->bytes[at++] - '0');
	}
	if (version < FIRST_VERSION || version > release || at == path->length || path->bytes[at] != '/') {
		return 0;
	}
	*path = (jb_slice){path->bytes + at + 1, path->length - at - 1};
	return version;
}

static bool is_multi_release(jb_jar *jar)
{
	jb_bytes manifest = {0};
	size_t entry;
	bool says_so = jb_jar_find_manifest(jar, &entry) && jb_jar_read(jar, entry, &manifest, NULL)
		&& jb_manifest_is_multi_release(jb_bytes_slice(&manifest));

	jb_bytes_free(&manifest);
	return says_so;
}

static uint64_t find_versions(jb_jar *jar, unsigned release)
{
	uint64_t versions = 0;
	size_t count = jar && release && is_multi_release(jar) ? jb_jar_count(jar) : 0;

	for (size_t i = 0; i < count; i++) {
		jb_slice name = jb_slice_of(jb_jar_name(jar, i));
		unsigned version = take_version(&name, release);
		versions |= version ? UINT64_C(1) << version : 0;
	}
	return versions;
}

const jb_classpath_entry *jb_classpath_add(jb_classpath *classpath, const char *path, jb_error *error)
{
	jb_slice key = jb_slice_of(path);
	zval *known = zend_hash_str_find(jb_lazy_table(&classpath->positions), path, key.length);
	if (known) {
		return &classpath->entries[Z_LVAL_P(known)];
	}

	jb_classpath_entry entry = {.root = jb_slice_ends_with(key, JB_SLICE(".jmod")) ? "classes/" : ""};
	if (jb_file_kind_of(path) != JB_FILE_FOLDER && !(entry.jar = jb_jar_open(path, error))) {
		return NULL;
	}
	entry.path = pestrdup(path, true);
	entry.versions = find_versions(entry.jar, classpath->release);

	zval position;
	ZVAL_LONG(&position, classpath->count);
	zend_hash_str_add_new(&classpath->positions, path, key.length, &position);
	classpath->entries = safe_perealloc(classpath->entries, classpath->count + 1, sizeof(entry), 0, true);
	classpath->entries[classpath->count] = entry;
	return &classpath->entries[classpath->count++];
}

bool jb_class_read_from_file(const char *path, jb_bytes *bytes, jb_error *error)
{
	jb_file file;
	if (!jb_file_open(&file, path, error)) {
		return false;
	}
	bool read = jb_class_size_check(file.size, path, NULL, error);
	if (read && !jb_file_read_at(&file, 0, jb_bytes_extend(bytes, file.size), file.size)) {
		read = jb_fail(error, JB_ERROR_IO, "Cannot read %s: %s", path, strerror(errno));
	}
	jb_file_close(&file);
	return read;
}

bool jb_class_size_check(uint64_t size, const char *name, const char *container, jb_error *error)
{
	return size <= JB_CLASS_SIZE_LIMIT
		|| jb_fail(error, JB_ERROR_FORMAT, "%s%s%s is over the limit of %zu MiB for a class", name,
			container ? " in " : "", container ? container : "", JB_CLASS_SIZE_LIMIT >> 20);
}

/* Puts together the path of a class's file in a folder, or `jar!/entry`. Returns where the entry's name starts. */
static size_t locate(jb_bytes *place, const jb_classpath_entry *entry, const char *root, jb_slice name)
{
	place->length = 0;
	jb_write(place, entry->path, strlen(entry->path));
	jb_write(place, entry->jar ? "!/" : "/", entry->jar ? 2 : 1);

	size_t start = place->length;
	jb_write(place, root, strlen(root));
	jb_bytes_reserve(place, name.length * 3);
	place->length += jb_text_to_utf8(name.bytes, name.length, (char *) place->data + place->length);
	jb_write(place, CLASS_SUFFIX, sizeof(CLASS_SUFFIX));
	return start;
}

/* Likewise, for the newest version of the class that the entry has. */
static size_t locate_newest(jb_bytes *place, const jb_classpath_entry *entry, unsigned release, jb_slice name)
{
	for (unsigned version = release; entry->versions && version >= FIRST_VERSION; version--) {
		if (!(entry->versions >> version & 1)) {
			continue;
		}
		char root[sizeof(JB_VERSIONS_FOLDER "99/")];
		snprintf(root, sizeof(root), JB_VERSIONS_FOLDER "%u/", version);
		size_t start = locate(place, entry, root, name);
		size_t found;
		if (jb_jar_find(entry->jar, (const char *) place->data + start, &found)) {
			return start;
		}
	}
	return locate(place, entry, entry->root, name);
}

static bool read_class(jb_classpath *classpath, const char *name, jb_bytes *bytes, jb_bytes *place, jb_error *error)
{
	/* A valid name has no dot, so it cannot climb out of a folder. */
	jb_slice text = jb_slice_of(name);
	if (!jb_class_name_is_valid(text.bytes, text.length)) {
		return false;
	}
	for (uint32_t i = 0; i < classpath->count; i++) {
		const jb_classpath_entry *entry = &classpath->entries[i];
		size_t start = locate_newest(place, entry, classpath->release, text);
		const char *path = (const char *) place->data;
		size_t found;

		if (entry->jar && jb_jar_find(entry->jar, path + start, &found)) {
			return jb_class_size_check(jb_jar_size(entry->jar, found), path + start, entry->path, error)
				&& jb_jar_read(entry->jar, found, bytes, error);
		}
		if (!entry->jar && jb_file_kind_of(path) == JB_FILE_REGULAR) {
			return (!classpath->allows || classpath->allows(path, error))
				&& jb_class_read_from_file(path, bytes, error);
		}
	}
	return false;
}

bool jb_classpath_read(jb_classpath *classpath, const char *name, jb_bytes *bytes, jb_error *error)
{
	jb_bytes place = {0};
	bool read = read_class(classpath, name, bytes, &place, error);
	jb_bytes_free(&place);
	return read;
}

bool jb_classpath_read_resource(const jb_classpath_entry *entry, const char *name, jb_bytes *bytes, jb_error *error)
{
	size_t found;

	if (entry->jar) {
		return jb_jar_find(entry->jar, name, &found) && (!bytes || jb_jar_read(entry->jar, found, bytes, error));
	}
	/* The name must not climb out of the folder. */
	if (strstr(name, "..") || strchr(name, '\\')) {
		return false;
	}
	char *path = jb_format("%s/%s", entry->path, name);
	bool read = jb_file_kind_of(path) == JB_FILE_REGULAR && (!bytes || jb_class_read_from_file(path, bytes, error));
	free(path);
	return read;
}

jb_class_definition *jb_classpath_define(jb_classpath *classpath, const char *name, jb_arena *arena, jb_error *error)
{
	jb_bytes bytes = {0};
	jb_bytes place = {0};
	jb_class_definition *definition = NULL;

	if (read_class(classpath, name, &bytes, &place, error)) {
		definition = jb_class_file_define(jb_bytes_slice(&bytes), (const char *) place.data, arena, error);
	}
	if (definition && strcmp(definition->name, name) != 0) {
		jb_fail(error, JB_ERROR_FORMAT, "%s holds the class %s, not %s", (char *) place.data, definition->name, name);
		definition = NULL;
	}
	jb_bytes_free(&bytes);
	jb_bytes_free(&place);
	return definition;
}

typedef struct {
	HashTable seen;
	jb_bytes name;
	jb_slice root;
	unsigned release; /* 0 unless the entry has versions */
	jb_class_name_visitor visitor;
	void *context;
	bool ended;
} name_visit;

static bool visit_file(void *context, const char *relative_path, jb_file_kind kind)
{
	name_visit *visit = context;
	jb_slice path = jb_slice_of(relative_path);

	take_version(&path, visit->release);
	if (kind != JB_FILE_REGULAR || !jb_slice_starts_with(path, visit->root)
		|| !jb_slice_ends_with(path, JB_SLICE(CLASS_SUFFIX))) {
		return true;
	}
	path = (jb_slice){path.bytes + visit->root.length, path.length - visit->root.length - strlen(CLASS_SUFFIX)};
	if (jb_slice_starts_with(path, JB_SLICE("META-INF/")) || JB_SLICE_IS(path, "module-info")
		|| !jb_class_name_is_valid(path.bytes, path.length)
		|| !zend_hash_str_add_empty_element(&visit->seen, path.bytes, path.length)) {
		return true;
	}

	jb_bytes_reserve(&visit->name, path.length * 3 + 1);
	char *name = (char *) visit->name.data;
	size_t length = jb_text_to_modified_utf8(path.bytes, path.length, name);
	name[length] = '\0';
	visit->ended = !visit->visitor(visit->context, name, length);
	return !visit->ended;
}

void jb_classpath_visit(jb_classpath *classpath, jb_class_name_visitor visitor, void *context)
{
	name_visit visit = {.visitor = visitor, .context = context};
	zend_hash_init(&visit.seen, 0, NULL, NULL, true);

	for (uint32_t i = 0; i < classpath->count && !visit.ended; i++) {
		jb_classpath_entry entry = classpath->entries[i];
		visit.root = jb_slice_of(entry.root);
		visit.release = entry.versions ? classpath->release : 0;
		if (!entry.jar) {
			jb_folder_walk(entry.path, visit_file, &visit, NULL);
			continue;
		}
		for (size_t j = 0; j < jb_jar_count(entry.jar) && !visit.ended; j++) {
			visit_file(&visit, jb_jar_name(entry.jar, j), JB_FILE_REGULAR);
		}
	}
	zend_hash_destroy(&visit.seen);
	jb_bytes_free(&visit.name);
}

void jb_classpath_free(jb_classpath *classpath)
{
	for (uint32_t i = 0; i < classpath->count; i++) {
		jb_jar_close(classpath->entries[i].jar);
		pefree(classpath->entries[i].path, true);
	}
	zend_hash_destroy(jb_lazy_table(&classpath->positions));
	pefree(classpath->entries, true);
	*classpath = (jb_classpath){0};
}
