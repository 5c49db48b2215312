#include "java/jar/jar.h"

#include "java/jar/directory.h"
#include "java/jar/manifest.h"
#include "java/jar/source.h"

#include <inttypes.h>
#include <libdeflate.h>

/* Deflate spends at least two bits on 258 bytes. */
#define BEST_DEFLATE_RATIO 1032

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
	jb_jar_unpacker_free(&jar->unpacker);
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

bool jb_jar_find_manifest(const jb_jar *jar, size_t *entry)
{
	zip_int64_t found = zip_name_locate(jar->zip, JB_MANIFEST_NAME, ZIP_FL_NOCASE | ZIP_FL_ENC_RAW);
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

bool jb_jar_fail(jb_jar *jar, size_t entry, const char *cause, jb_error *error)
{
	return jb_fail(error, JB_ERROR_FORMAT, "Bad entry %s in %s at offset %" PRIu64 ": %s", jb_jar_name(jar, entry),
		jar->path, jb_jar_offset(jar, entry), cause);
}

/* Entries that share their data would make a small archive far longer to read, and to copy, than its size says. */
static bool check_total_size(jb_jar *jar, jb_error *error)
{
	uint64_t room = jar->size;

	for (size_t i = 0; i < jb_jar_count(jar); i++) {
		uint64_t size = jb_jar_status(jar, i).comp_size;
		if (size > room) {
			return jb_jar_fail(jar, i, "with it the entries are larger than the archive", error);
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

	if (!jb_jar_find_directory(jar, error) || !jb_jar_attach(jar, error) || !check_total_size(jar, error)) {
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
		return jb_jar_fail(jar, entry, "it is encrypted", error);
	}
	if (status->comp_method != ZIP_CM_STORE && status->comp_method != ZIP_CM_DEFLATE) {
		return jb_jar_fail(jar, entry, "it is neither stored nor deflated", error);
	}
	if (status->size > JB_JAR_ENTRY_LIMIT) {
		jb_jar_fail(jar, entry, "it inflates past the limit", error);
		jb_error_append(error, " of %" PRIu64 " MiB", JB_JAR_ENTRY_LIMIT >> 20);
		return false;
	}
	bool possible = status->comp_method == ZIP_CM_STORE ? status->size == status->comp_size
														: status->size <= status->comp_size * BEST_DEFLATE_RATIO;
	return possible || jb_jar_fail(jar, entry, "its stated sizes are impossible", error);
}

static bool read_exactly(jb_jar *jar, size_t entry, void *bytes, size_t length, jb_error *error)
{
	zip_file_t *file = zip_fopen_index(jar->zip, entry, ZIP_FL_COMPRESSED | ZIP_FL_UNCHANGED);
	if (!file) {
		return jb_jar_fail(jar, entry, zip_strerror(jar->zip), error);
	}
	zip_int64_t count = zip_fread(file, bytes, length);
	bool whole = count == (zip_int64_t) length
		|| jb_jar_fail(jar, entry, count < 0 ? zip_file_strerror(file) : "it is cut short", error);
	zip_fclose(file);
	return whole;
}

bool jb_jar_read_packed(jb_jar *jar, size_t entry, jb_jar_content *content, jb_error *error)
{
	zip_stat_t status = jb_jar_status(jar, entry);
	if (!is_readable(jar, entry, &status, error)) {
		return false;
	}
	content->size = status.size;
	content->crc = status.crc;
	content->deflated = status.comp_method == ZIP_CM_DEFLATE;
	content->bytes.length = 0;
	return read_exactly(jar, entry, jb_bytes_extend(&content->bytes, status.comp_size), status.comp_size, error);
}

const char *jb_jar_unpack(jb_jar_unpacker *unpacker, const jb_jar_content *content, jb_bytes *bytes)
{
	const jb_bytes *packed = &content->bytes;

	jb_bytes_reserve(bytes, content->size);
	uint8_t *unpacked = bytes->data + bytes->length;
	if (!content->deflated) {
		memcpy(unpacked, packed->data, content->size);
	} else if (content->size) {
		if (!unpacker->inflater && !(unpacker->inflater = libdeflate_alloc_decompressor())) {
			return "there is no memory to inflate it";
		}
		if (libdeflate_deflate_decompress(
				unpacker->inflater, packed->data, packed->length, unpacked, content->size, NULL)) {
			return "its data does not inflate to the stated size";
		}
	}
	if (libdeflate_crc32(0, unpacked, content->size) != content->crc) {
		return "its checksum is wrong";
	}
	bytes->length += content->size;
	return NULL;
}

void jb_jar_unpacker_free(jb_jar_unpacker *unpacker)
{
	libdeflate_free_decompressor(unpacker->inflater);
	unpacker->inflater = NULL;
}

bool jb_jar_read(jb_jar *jar, size_t entry, jb_bytes *bytes, jb_error *error)
{
	jb_jar_content content = {0};
	bool read = jb_jar_read_packed(jar, entry, &content, error);
	const char *fault = read ? jb_jar_unpack(&jar->unpacker, &content, bytes) : NULL;

	jb_bytes_free(&content.bytes);
	return fault ? jb_jar_fail(jar, entry, fault, error) : read;
}
