/* One quick pass over a jar's directory, for a caller that reads no entry but the manifest. It does without libzip. */

#include "java/jar/jar.h"

#include "java/jar/directory.h"
#include "java/jar/manifest.h"
#include "java/jar/source.h"

/* The limit that Java has. */
#define MAX_MANIFEST_SIZE 16000000

static void read_manifest(jb_jar *jar, const jb_jar_record *record, jb_bytes *manifest)
{
	jb_jar_content content = {.size = record->size, .crc = record->crc, .deflated = record->method == ZIP_CM_DEFLATE};
	size_t packed_size = (size_t) record->packed_size;
	uint64_t offset;

	if (MAX(record->size, record->packed_size) > MAX_MANIFEST_SIZE || (!content.deflated && content.size != packed_size)
		|| !jb_jar_data_offset(jar, record->header, &offset)) {
		return;
	}
	if (jb_jar_fetch_stated(jar, offset, jb_bytes_extend(&content.bytes, packed_size), packed_size)) {
		manifest->length = 0;
		jb_jar_unpack(&jar->unpacker, &content, manifest);
	}
	jb_bytes_free(&content.bytes);
}

bool jb_jar_scan(const char *path, jb_jar_scan_visitor visit, void *context, jb_bytes *manifest, jb_error *error)
{
	jb_jar jar = {.path = (char *) path};
	jb_jar_walk walk = {0};
	jb_jar_record record;

	if (!jb_file_open(&jar.file, path, error)) {
		return false;
	}
	jar.size = jar.file.size;
	bool read = jb_jar_find_directory(&jar, error)
		&& (jb_jar_walk_begin(&jar, &walk) || jb_fail(error, JB_ERROR_IO, "Cannot read %s: %s", path, strerror(errno)));

	while (read && jb_jar_walk_next(&walk, &record)) {
		jb_slice name = record.name;

		visit(context, name, record.crc);
		if (name.length == strlen(JB_MANIFEST_NAME) && strncasecmp(name.bytes, JB_MANIFEST_NAME, name.length) == 0) {
			read_manifest(&jar, &record, manifest);
		}
	}
	jb_jar_walk_end(&walk);
	jb_bytes_free(&jar.window.bytes);
	jb_jar_unpacker_free(&jar.unpacker);
	jb_file_close(&jar.file);
	return read;
}
