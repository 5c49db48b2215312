#include "java/jar_source.h"

#include <inttypes.h>
#include <libdeflate.h>

/* Deflate spends at least two bits on 258 bytes. */
#define BEST_DEFLATE_RATIO 1032

#define KEPT_BUFFER_SIZE ((size_t) 256 * 1024)

void jb_jar_close(jb_jar *jar)
{
	if (!jar) {
		return;
	}
	zip_discard(jar->zip);
	zip_error_fini(&jar->zip_error);
	if (!jar->memory) {
		jb_file_close(&jar->file);
	}
	jb_jar_reader_free(&jar->reader);
	jb_bytes_free(&jar->window.bytes);
	jb_bytes_free(&jar->output.window.bytes);
	pefree(jar->path, true);
	pefree(jar, true);
}

const char *jb_jar_path(const jb_jar *jar)
{
	return jar->path;
}

uint64_t jb_jar_file_size(const jb_jar *jar)
{
	return jar->size;
}

size_t jb_jar_count(const jb_jar *jar)
{
	return (size_t) zip_get_num_entries(jar->zip, 0);
}

const char *jb_jar_name(const jb_jar *jar, size_t entry)
{
	const char *name = zip_get_name(jar->zip, entry, ZIP_FL_ENC_RAW | ZIP_FL_UNCHANGED);
	return name ? name : "";
}

bool jb_jar_find(const jb_jar *jar, const char *name, size_t *entry)
{
	zip_int64_t found = zip_name_locate(jar->zip, name, 0);
	*entry = (size_t) found;
	return found >= 0;
}

zip_stat_t jb_jar_status(const jb_jar *jar, size_t entry)
{
	zip_stat_t status = {0};
	zip_stat_index(jar->zip, entry, ZIP_FL_ENC_RAW | ZIP_FL_UNCHANGED, &status);
	return status;
}

uint64_t jb_jar_size(const jb_jar *jar, size_t entry)
{
	return jb_jar_status(jar, entry).size;
}

uint32_t jb_jar_crc(const jb_jar *jar, size_t entry)
{
	return jb_jar_status(jar, entry).crc;
}

static bool damaged(jb_jar *jar, size_t entry, const char *cause, jb_error *error)
{
	/* Finding the offset makes libzip drop its last message. */
	char *kept = pestrdup(cause, true);
	jb_fail(error, JB_ERROR_FORMAT, "Bad entry %s in %s at offset %" PRIu64 ": %s", jb_jar_name(jar, entry), jar->path,
		jb_jar_offset(jar, entry), kept);
	pefree(kept, true);
	return false;
}

/* Entries that share their data would make a small archive far longer to read, and to copy, than its size says. */
static bool entries_fit(jb_jar *jar, jb_error *error)
{
	uint64_t room = jar->size;

	for (size_t i = 0; i < jb_jar_count(jar); i++) {
		uint64_t size = jb_jar_status(jar, i).comp_size;
		if (size > room) {
			return damaged(jar, i, "with it the entries are larger than the archive", error);
		}
		room -= size;
	}
	return true;
}

static jb_jar *open_jar(jb_jar opened, const char *path, jb_error *error)
{
	jb_jar *jar = pemalloc(sizeof(*jar), true);
	*jar = opened;
	jar->path = pestrdup(path, true);
	zip_error_init(&jar->zip_error);

	if (!jb_jar_attach(jar, error) || !entries_fit(jar, error)) {
		jb_jar_close(jar);
		return NULL;
	}
	return jar;
}

jb_jar *jb_jar_open(const char *path, jb_error *error)
{
	jb_file file;
	return jb_file_open(&file, path, error) ? open_jar((jb_jar){.file = file, .size = file.size}, path, error) : NULL;
}

jb_jar *jb_jar_open_bytes(const char *name, jb_slice bytes, jb_error *error)
{
	return open_jar((jb_jar){.memory = bytes.length ? bytes.bytes : "", .size = bytes.length}, name, error);
}

static bool is_readable(jb_jar *jar, size_t entry, const zip_stat_t *status, jb_error *error)
{
	if (status->encryption_method != ZIP_EM_NONE) {
		return damaged(jar, entry, "it is encrypted", error);
	}
	if (status->comp_method != ZIP_CM_STORE && status->comp_method != ZIP_CM_DEFLATE) {
		return damaged(jar, entry, "it is neither stored nor deflated", error);
	}
	if (status->size > JB_JAR_ENTRY_LIMIT) {
		damaged(jar, entry, "it inflates past the limit", error);
		jb_error_append(error, " of %" PRIu64 " MiB", JB_JAR_ENTRY_LIMIT >> 20);
		return false;
	}
	bool possible = status->comp_method == ZIP_CM_STORE ? status->size == status->comp_size
														: status->size <= status->comp_size * BEST_DEFLATE_RATIO;
	return possible || damaged(jar, entry, "its stated sizes are impossible", error);
}

static bool read_exactly(jb_jar *jar, size_t entry, void *bytes, size_t length, jb_error *error)
{
	zip_file_t *file = zip_fopen_index(jar->zip, entry, ZIP_FL_COMPRESSED | ZIP_FL_UNCHANGED);
	if (!file) {
		return damaged(jar, entry, zip_strerror(jar->zip), error);
	}
	zip_int64_t count = zip_fread(file, bytes, length);
	bool whole = count == (zip_int64_t) length
		|| damaged(jar, entry, count < 0 ? zip_file_strerror(file) : "it is cut short", error);
	zip_fclose(file);
	return whole;
}

/* Returns what is wrong with the data, or NULL. */
static const char *unpack(jb_jar_reader *reader, const zip_stat_t *status, uint8_t *content)
{
	if (status->comp_method == ZIP_CM_DEFLATE && status->size) {
		if (!reader->inflater && !(reader->inflater = libdeflate_alloc_decompressor())) {
			return "there is no memory to inflate it";
		}
		if (libdeflate_deflate_decompress(
				reader->inflater, reader->packed.data, reader->packed.length, content, status->size, NULL)) {
			return "its data does not inflate to the stated size";
		}
	}
	return libdeflate_crc32(0, content, status->size) == status->crc ? NULL : "its checksum is wrong";
}

/* Makes room for the content, and reads the entry into that if it is stored, else into the reader. */
static uint8_t *fetch(jb_jar_reader *reader, jb_jar *jar, const zip_stat_t *status, jb_bytes *bytes, jb_error *error)
{
	if (!is_readable(jar, status->index, status, error)) {
		return NULL;
	}
	jb_bytes_reserve(bytes, status->size);
	uint8_t *content = bytes->data + bytes->length;

	reader->packed.length = 0;
	uint8_t *raw = status->comp_method == ZIP_CM_STORE ? content : jb_bytes_extend(&reader->packed, status->comp_size);
	return read_exactly(jar, status->index, raw, status->comp_size, error) ? content : NULL;
}

static void hold(const jb_jar_reader *reader, bool held)
{
	if (reader->lock) {
		(held ? jb_mutex_lock : jb_mutex_unlock)(reader->lock);
	}
}

bool jb_jar_read_with(jb_jar_reader *reader, jb_jar *jar, size_t entry, jb_bytes *bytes, jb_error *error)
{
	hold(reader, true);
	zip_stat_t status = jb_jar_status(jar, entry);
	uint8_t *content = fetch(reader, jar, &status, bytes, error);
	hold(reader, false);

	const char *fault = content ? unpack(reader, &status, content) : NULL;
	if (reader->packed.capacity > KEPT_BUFFER_SIZE) {
		jb_bytes_free(&reader->packed);
	}
	if (fault) {
		hold(reader, true);
		damaged(jar, entry, fault, error);
		hold(reader, false);
	}
	if (!content || fault) {
		return false;
	}
	bytes->length += status.size;
	return true;
}

void jb_jar_reader_free(jb_jar_reader *reader)
{
	libdeflate_free_decompressor(reader->inflater);
	jb_bytes_free(&reader->packed);
}

bool jb_jar_read(jb_jar *jar, size_t entry, jb_bytes *bytes, jb_error *error)
{
	return jb_jar_read_with(&jar->reader, jar, entry, bytes, error);
}
