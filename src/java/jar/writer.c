#include "java/jar/writer.h"

#include "java/jar/directory.h"
#include "java/jar/source.h"
#include "java/jar/times.h"

#include <errno.h>
#include <libdeflate.h>

/* Against level 6, this takes a quarter off the time of writing a jar, and adds under half a percent to its size. */
#define DEFLATE_LEVEL 4

#define COPY_SIZE (32 * 1024)

typedef struct {
	jb_jar_content content;
	time_t time;
	size_t position;
} replacement;

bool jb_jar_is_deflated(const jb_jar *jar, size_t entry)
{
	return jb_jar_status(jar, entry).comp_method == ZIP_CM_DEFLATE;
}

void jb_jar_pack(jb_jar_packer *packer, jb_slice bytes, bool deflated, jb_jar_content *content)
{
	*content = (jb_jar_content){.size = bytes.length, .crc = libdeflate_crc32(0, bytes.bytes, bytes.length)};
	if (deflated && !packer->deflater) {
		packer->deflater = libdeflate_alloc_compressor(DEFLATE_LEVEL);
	}
	if (!deflated || !packer->deflater) {
		jb_write(&content->bytes, bytes.bytes, bytes.length);
		return;
	}
	size_t room = libdeflate_deflate_compress_bound(packer->deflater, bytes.length);
	uint8_t *packed = pemalloc(room, true);
	size_t size = libdeflate_deflate_compress(packer->deflater, bytes.bytes, bytes.length, packed, room);
	content->bytes = (jb_bytes){perealloc(packed, size, true), size, size};
	content->deflated = true;
}

void jb_jar_packer_free(jb_jar_packer *packer)
{
	libdeflate_free_compressor(packer->deflater);
	packer->deflater = NULL;
}

/* libzip copies data that a source says is already deflated. */
static zip_int64_t serve_replacement(void *context, void *data, zip_uint64_t length, zip_source_cmd_t command)
{
	replacement *entry = context;
	const jb_jar_content *content = &entry->content;

	switch (command) {
		case ZIP_SOURCE_SUPPORTS:
			return ZIP_SOURCE_SUPPORTS_READABLE;
		case ZIP_SOURCE_OPEN:
			entry->position = 0;
			return 0;
		case ZIP_SOURCE_READ:
			length = MIN(length, content->bytes.length - entry->position);
			if (length) {
				memcpy(data, content->bytes.data + entry->position, length);
			}
			entry->position += length;
			return (zip_int64_t) length;
		case ZIP_SOURCE_STAT: {
			zip_stat_t *status = data;
			status->size = content->size;
			status->comp_size = content->bytes.length;
			status->comp_method = content->deflated ? ZIP_CM_DEFLATE : ZIP_CM_STORE;
			status->crc = content->crc;
			status->mtime = entry->time;
			status->valid |= ZIP_STAT_SIZE | ZIP_STAT_COMP_SIZE | ZIP_STAT_COMP_METHOD | ZIP_STAT_CRC | ZIP_STAT_MTIME;
			return sizeof(*status);
		}
		case ZIP_SOURCE_FREE:
			jb_bytes_free(&entry->content.bytes);
			pefree(entry, true);
			return 0;
		default:
			return 0;
	}
}

static bool cannot_change(jb_jar *jar, size_t entry, jb_error *error)
{
	jb_fail(error, JB_ERROR_FORMAT, "Cannot rewrite %s: %s", jar->path, zip_strerror(jar->zip));
	jb_error_append(error, ", at the entry %s", jb_jar_name(jar, entry));
	return false;
}

bool jb_jar_replace(jb_jar *jar, size_t entry, jb_jar_content *content, jb_error *error)
{
	replacement *new_entry = pemalloc(sizeof(*new_entry), true);
	*new_entry = (replacement){*content, jb_jar_status(jar, entry).mtime, 0};
	content->bytes = (jb_bytes){0};

	zip_uint8_t system = ZIP_OPSYS_DEFAULT;
	zip_uint32_t attributes = 0;
	zip_file_get_external_attributes(jar->zip, entry, ZIP_FL_UNCHANGED, &system, &attributes);

	zip_source_t *source = zip_source_function(jar->zip, serve_replacement, new_entry);
	if (!source) {
		serve_replacement(new_entry, NULL, 0, ZIP_SOURCE_FREE);
		return cannot_change(jar, entry, error);
	}
	if (zip_file_replace(jar->zip, entry, source, 0) < 0) {
		zip_source_free(source);
		return cannot_change(jar, entry, error);
	}
	jar->changed = true;
	return (zip_file_set_external_attributes(jar->zip, entry, 0, system, attributes) == 0
			   && (content->deflated || zip_set_file_compression(jar->zip, entry, ZIP_CM_STORE, 0) == 0))
		|| cannot_change(jar, entry, error);
}

bool jb_jar_remove(jb_jar *jar, size_t entry, jb_error *error)
{
	jar->changed = true;
	return zip_delete(jar->zip, entry) == 0 || cannot_change(jar, entry, error);
}

static bool copy_start(jb_jar *jar, uint64_t size)
{
	char buffer[COPY_SIZE];

	for (uint64_t offset = 0; offset < size; offset += sizeof(buffer)) {
		size_t length = (size_t) MIN(sizeof(buffer), size - offset);
		if (!jb_jar_fetch(jar, offset, buffer, length) || !jb_jar_output_write(&jar->output, buffer, length)) {
			return false;
		}
	}
	return true;
}

/* A script is in front of the first entry, whether or not the archive's offsets allow for it. */
static bool copy_script(jb_jar *jar)
{
	uint64_t size = jar->origin;
	char signature[4];

	if (size || (jb_jar_fetch(jar, 0, signature, 4) && memcmp(signature, "PK\3\4", 4) == 0)) {
		return copy_start(jar, size);
	}
	return jb_jar_first_offset(jar, &size) && copy_start(jar, size);
}

static bool cannot_write(const char *name, jb_error *error)
{
	return jb_fail(error, JB_ERROR_IO, "Cannot write %s: %s", name, strerror(errno));
}

static bool write_entries(jb_jar *jar, const char *name, jb_error *error)
{
	if (zip_close(jar->zip) < 0) {
		bool is_ours = zip_error_code_zip(zip_get_error(jar->zip)) == ZIP_ER_WRITE;
		return jb_fail(error, is_ours ? JB_ERROR_IO : JB_ERROR_FORMAT, "Cannot write %s from %s: %s", name, jar->path,
			zip_strerror(jar->zip));
	}
	jar->zip = NULL;
	return jb_jar_output_flush(&jar->output) || cannot_write(name, error);
}

static bool restore_times(jb_jar *jar, const char *path, const jb_bytes *notes, const char *name, jb_error *error)
{
	jb_jar *saved =
		path ? jb_jar_open(path, error) : jb_jar_open_bytes(name, jb_bytes_slice(&jar->output.window.bytes), error);
	bool restored = saved && (jb_jar_times_restore(jar, saved, notes) || cannot_write(name, error));

	jb_jar_close(saved);
	return restored;
}

/* `path` is that of the output's file, if it has one. */
static bool save(jb_jar *jar, const char *path, const char *name, jb_error *error)
{
	if (!jar->changed) {
		return (copy_start(jar, jar->size) && jb_jar_output_flush(&jar->output)) || cannot_write(name, error);
	}
	jb_bytes notes = {0};
	bool begun = (jb_jar_times_note(jar, &notes) && copy_script(jar)) || cannot_write(name, error);
	bool saved =
		begun && write_entries(jar, name, error) && (!notes.length || restore_times(jar, path, &notes, name, error));

	jb_bytes_free(&notes);
	return saved;
}

bool jb_jar_save(jb_jar *jar, const jb_file *file, const char *path, const char *name, uint64_t *size, jb_error *error)
{
	jar->output.file = file;
	bool saved = save(jar, path, name, error);
	*size = jar->output.size;
	return saved;
}

bool jb_jar_save_bytes(jb_jar *jar, jb_slice *bytes, jb_error *error)
{
	bool saved = save(jar, NULL, jar->path, error);
	*bytes = jb_bytes_slice(&jar->output.window.bytes);
	return saved;
}
