#include "java/classpath.h"

#include "java/class_file.h"
#include "java/text.h"
#include "support/file.h"

#include <errno.h>

#define CLASS_SUFFIX ".class"

const jb_classpath_entry *jb_classpath_add(jb_classpath *classpath, const char *path, jb_error *error)
{
	jb_slice key = jb_slice_of(path);
	zval *known = classpath->positions ? zend_hash_str_find(classpath->positions, path, key.length) : NULL;
	if (known) {
		return &classpath->entries[Z_LVAL_P(known)];
	}

	jb_classpath_entry entry = {.root = jb_slice_ends_with(key, JB_SLICE(".jmod")) ? "classes/" : ""};
	if (jb_file_kind_of(path) != JB_FILE_FOLDER && !(entry.jar = jb_jar_open(path, error))) {
		return NULL;
	}
	entry.path = pestrdup(path, true);

	if (!classpath->positions) {
		classpath->positions = pemalloc(sizeof(HashTable), true);
		zend_hash_init(classpath->positions, 0, NULL, NULL, true);
	}
	zval position;
	ZVAL_LONG(&position, classpath->count);
	zend_hash_str_add_new(classpath->positions, path, key.length, &position);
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
static size_t locate(jb_bytes *place, const jb_classpath_entry *entry, jb_slice name)
{
	place->length = 0;
	jb_write(place, entry->path, strlen(entry->path));
	jb_write(place, entry->jar ? "!/" : "/", entry->jar ? 2 : 1);

	size_t start = place->length;
	jb_write(place, entry->root, strlen(entry->root));
	jb_bytes_reserve(place, name.length * 3);
	place->length += jb_text_to_utf8(name.bytes, name.length, (char *) place->data + place->length);
	jb_write(place, CLASS_SUFFIX, sizeof(CLASS_SUFFIX));
	return start;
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
		size_t start = locate(place, entry, text);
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
	jb_class_name_visitor visitor;
	void *context;
	bool ended;
} name_visit;

static bool visit_file(void *context, const char *relative_path, jb_file_kind kind)
{
	name_visit *visit = context;
	jb_slice path = jb_slice_of(relative_path);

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
	if (classpath->positions) {
		zend_hash_destroy(classpath->positions);
	}
	pefree(classpath->positions, true);
	pefree(classpath->entries, true);
	*classpath = (jb_classpath){0};
}
