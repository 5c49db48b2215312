#include "inliner/files/container.h"

#include "java/classpath/classpath.h"
#include "support/settings.h"

#include <inttypes.h>

const char *jb_container_entry_path(const jb_container *container, size_t entry, jb_arena *arena)
{
	return jb_arena_join(arena, container->path, container->jar ? "!/" : "/", container->entries[entry].name);
}

bool jb_container_is_changed(const jb_container *container)
{
	for (size_t i = 0; i < container->entry_count; i++) {
		const jb_container_entry *entry = &container->entries[i];
		if (entry->removed || entry->replacement.bytes || (entry->nested && jb_container_is_changed(entry->nested))) {
			return true;
		}
	}
	return false;
}

bool jb_container_read(const jb_container *container, size_t entry, jb_bytes *bytes, jb_error *error)
{
	if (container->jar) {
		return jb_jar_read(container->jar, entry, bytes, error);
	}
	jb_arena arena = {0};
	bool read = jb_class_read_from_file(jb_container_entry_path(container, entry, &arena), bytes, error);
	jb_arena_free(&arena);
	return read;
}

bool jb_container_entry_is_class(const jb_container_entry *entry)
{
	/* An archive made on macOS has a file of attributes, `._Name.class`, beside each class. */
	const char *slash = strrchr(entry->name, '/');
	return !entry->is_folder && jb_slice_ends_with(jb_slice_of(entry->name), JB_SLICE(".class"))
		&& !jb_starts_with(slash ? slash + 1 : entry->name, "._");
}

static bool count_inflation(
	jb_containers *containers, const jb_container *in, size_t at, uint64_t size, jb_error *error)
{
	if (size > JB_INLINER_INFLATION_LIMIT - containers->inflated) {
		return jb_fail(error, JB_ERROR_FORMAT, "With %s in %s, the classes inflate past the limit of %" PRIu64 " MiB",
			in->entries[at].name, in->path, JB_INLINER_INFLATION_LIMIT >> 20);
	}
	containers->inflated += size;
	return true;
}

static bool count_class(jb_containers *containers, const jb_container *in, size_t at, uint64_t size, jb_error *error)
{
	return jb_class_size_check(size, in->entries[at].name, in->path, error)
		&& count_inflation(containers, in, at, size, error);
}

static jb_container *add_container(jb_containers *containers, const char *path, const char *output)
{
	jb_container *container = JB_ARENA_NEW(&containers->program->arena, jb_container, 1);

	*container = (jb_container){.path = path, .output = output, .outermost = container};
	*(containers->last ? &containers->last->next : &containers->first) = container;
	containers->last = container;
	return container;
}

static bool list_jar(jb_containers *containers, jb_container *container, jb_error *error)
{
	container->entry_count = jb_jar_count(container->jar);
	container->entries = JB_ARENA_NEW(&containers->program->arena, jb_container_entry, container->entry_count);

	for (size_t i = 0; i < container->entry_count; i++) {
		jb_container_entry *entry = &container->entries[i];
		entry->name = jb_jar_name(container->jar, i);
		entry->is_deflated = jb_jar_is_deflated(container->jar, i);
		if (jb_container_entry_is_class(entry)
			&& !count_class(containers, container, i, jb_jar_size(container->jar, i), error)) {
			return false;
		}
	}
	return true;
}

static bool open_nested(jb_containers *containers, jb_container *outer, size_t entry, jb_error *error)
{
	const char *path = jb_container_entry_path(outer, entry, &containers->program->arena);
	jb_container *nested = outer->entries[entry].nested = add_container(containers, path, outer->output);

	nested->outermost = outer;
	if (!count_inflation(containers, outer, entry, jb_jar_size(outer->jar, entry), error)
		|| !jb_jar_read(outer->jar, entry, &nested->content, error)) {
		return false;
	}
	nested->jar = jb_jar_open_bytes(path, jb_bytes_slice(&nested->content), error);
	return nested->jar && list_jar(containers, nested, error);
}

static bool open_archive(jb_containers *containers, jb_container *container, jb_error *error)
{
	size_t found;

	container->jar = jb_jar_open(container->path, error);
	if (!container->jar || !list_jar(containers, container, error)) {
		return false;
	}
	container->size_before = jb_jar_file_size(container->jar);

	bool is_aar = jb_slice_ends_with(jb_slice_of(container->path), JB_SLICE(".aar"))
		|| jb_jar_find(container->jar, "AndroidManifest.xml", &found);
	for (size_t i = 0; is_aar && i < container->entry_count; i++) {
		jb_slice name = jb_slice_of(container->entries[i].name);
		bool holds_code = JB_SLICE_IS(name, "classes.jar")
			|| (jb_slice_starts_with(name, JB_SLICE("libs/")) && jb_slice_ends_with(name, JB_SLICE(".jar")));
		if (holds_code && !open_nested(containers, container, i, error)) {
			return false;
		}
	}
	return true;
}

typedef struct {
	jb_containers *containers;
	jb_container *container;
	jb_bytes entries;
	jb_error *error;
} folder_listing;

static bool list_file(void *context, const char *name, jb_file_kind kind)
{
	folder_listing *listing = context;
	jb_container *container = listing->container;
	jb_arena *arena = &listing->containers->program->arena;
	jb_container_entry entry = {jb_arena_text(arena, name), .is_folder = kind == JB_FILE_FOLDER};

	if (!container->output && (kind != JB_FILE_REGULAR || !jb_container_entry_is_class(&entry))) {
		return true;
	}
	jb_write(&listing->entries, &entry, sizeof(entry));
	container->entries = (jb_container_entry *) listing->entries.data;

	size_t position = container->entry_count++;
	const char *path = jb_container_entry_path(container, position, arena);
	zend_stat_t status;
	if (!jb_path_allowed(path, listing->error)) {
		return false;
	}
	if (entry.is_folder) {
		return true;
	}
	if (kind != JB_FILE_REGULAR || VCWD_STAT(path, &status) != 0) {
		return jb_fail(listing->error, JB_ERROR_IO, "Cannot read %s: it is neither a file nor a folder", path);
	}
	container->size_before += (uint64_t) status.st_size;
	return !jb_container_entry_is_class(&entry)
		|| count_class(listing->containers, container, position, (uint64_t) status.st_size, listing->error);
}

static bool open_folder(jb_containers *containers, jb_container *container, jb_error *error)
{
	folder_listing listing = {containers, container, .error = error};
	bool listed = jb_folder_walk(container->path, list_file, &listing, error);

	container->entries = JB_ARENA_NEW(&containers->program->arena, jb_container_entry, container->entry_count);
	if (listing.entries.length) {
		memcpy(container->entries, listing.entries.data, listing.entries.length);
	}

	jb_bytes_free(&listing.entries);
	return listed;
}

bool jb_containers_open(jb_containers *containers, const char *path, const char *output, jb_error *error)
{
	jb_container *container = add_container(containers, path, output);
	return jb_file_kind_of(path) == JB_FILE_FOLDER ? open_folder(containers, container, error)
												   : open_archive(containers, container, error);
}

void jb_containers_free(jb_containers *containers)
{
	for (jb_container *container = containers->first; container; container = container->next) {
		for (size_t i = 0; i < container->entry_count; i++) {
			jb_bytes_free(&container->entries[i].packed.bytes);
		}
		jb_jar_close(container->jar);
		jb_bytes_free(&container->content);
	}
}
