#include "java/jar/scan.h"

#include "java/jar/source.h"
#include "java/jar/manifest.h"
#include "java/jar/record.h"

/* The limit that Java has. */
#define MAX_MANIFEST_SIZE 16000000

static void read_manifest(jb_jar *jar, const uint8_t *record, jb_bytes *manifest)
{
	uint8_t header[JB_HEADER_FIXED_SIZE];
	jb_jar_extent extent = jb_jar_record_extent(record);
	jb_jar_content content = {
		.size = extent.size,
		.crc = (uint32_t) jb_little_endian(record + JB_RECORD_CRC_AT, 4),
		.deflated = jb_little_endian(record + JB_RECORD_METHOD_AT, 2) == ZIP_CM_DEFLATE,
	};
	size_t packed_size = (size_t) extent.packed_size;
	uint64_t offset = jar->origin + extent.offset;

	if (MAX(extent.size, extent.packed_size) > MAX_MANIFEST_SIZE || (!content.deflated && content.size != packed_size)
		|| !jb_jar_fetch_stated(jar, offset, header, sizeof(header))) {
		return;
	}
	offset += jb_jar_header_size(header);
	if (jb_jar_fetch_stated(jar, offset, jb_bytes_extend(&content.bytes, packed_size), packed_size)) {
		manifest->length = 0;
		jb_jar_unpack(&jar->unpacker, &content, manifest);
	}
	jb_bytes_free(&content.bytes);
}

static void visit_records(
	jb_jar *jar, const jb_bytes *directory, jb_jar_scan_visitor visit, void *context, jb_bytes *manifest)
{
	size_t at = 0;

	while (at + JB_RECORD_FIXED_SIZE <= directory->length && memcmp(directory->data + at, "PK\1\2", 4) == 0) {
		const uint8_t *record = directory->data + at;
		size_t name_length = (size_t) jb_little_endian(record + JB_RECORD_NAME_LENGTH_AT, 2);
		jb_slice name = {(const char *) record + JB_RECORD_FIXED_SIZE, name_length};
		at += jb_jar_record_size(record);
		if (at > directory->length) {
			return;
		}
		visit(context, name, (uint32_t) jb_little_endian(record + JB_RECORD_CRC_AT, 4));
		if (name.length == strlen(JB_MANIFEST_NAME) && strncasecmp(name.bytes, JB_MANIFEST_NAME, name.length) == 0) {
			read_manifest(jar, record, manifest);
		}
	}
}

bool jb_jar_scan(const char *path, jb_jar_scan_visitor visit, void *context, jb_bytes *manifest, jb_error *error)
{
	jb_jar jar = {.path = (char *) path};
	jb_bytes directory = {0};

	if (!jb_file_open(&jar.file, path, error)) {
		return false;
	}
	jar.size = jar.file.size;
	bool read = jb_jar_find_directory(&jar, error);
	if (read) {
		size_t length = (size_t) (jar.size - jar.directory);
		read = jb_jar_fetch(&jar, jar.directory, jb_bytes_extend(&directory, length), length)
			|| jb_fail(error, JB_ERROR_IO, "Cannot read %s: %s", path, strerror(errno));
	}
	if (read) {
		visit_records(&jar, &directory, visit, context, manifest);
	}
	jb_bytes_free(&directory);
	jb_bytes_free(&jar.window.bytes);
	jb_jar_unpacker_free(&jar.unpacker);
	jb_file_close(&jar.file);
	return read;
}
