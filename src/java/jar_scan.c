#include "java/jar_scan.h"

#include "java/jar_source.h"
#include "java/manifest.h"

/* The limit that Java has. */
#define MAX_MANIFEST_SIZE 16000000

/* A record of the directory, and the header in front of an entry's data (APPNOTE.TXT 4.3.12, 4.3.7 and 4.5.3). */
enum {
	RECORD_METHOD_AT = 10,
	RECORD_CRC_AT = 16,
	RECORD_PACKED_SIZE_AT = 20,
	RECORD_SIZE_AT = 24,
	RECORD_NAME_LENGTH_AT = 28,
	RECORD_EXTRA_LENGTH_AT = 30,
	RECORD_COMMENT_LENGTH_AT = 32,
	RECORD_SIZE = 46,
	HEADER_NAME_LENGTH_AT = 26,
	HEADER_EXTRA_LENGTH_AT = 28,
	HEADER_SIZE = 30,
	ZIP64_TAG = 1,
};

static size_t length_at(const uint8_t *at)
{
	return (size_t) jb_little_endian(at, 2);
}

/* Reads a record's size, packed size and offset. Those that did not fit are in an extra field, in that order. */
static void read_extent(const uint8_t *record, uint64_t extent[3])
{
	static const int places[] = {RECORD_SIZE_AT, RECORD_PACKED_SIZE_AT, JB_JAR_RECORD_OFFSET_AT};
	const uint8_t *extra = record + RECORD_SIZE + length_at(record + RECORD_NAME_LENGTH_AT);
	size_t length = length_at(record + RECORD_EXTRA_LENGTH_AT);
	size_t at = 0;

	while (at + 4 <= length && length_at(extra + at) != ZIP64_TAG) {
		at += 4 + length_at(extra + at + 2);
	}
	at += 4;
	for (size_t i = 0; i < JB_COUNT(places); i++) {
		extent[i] = jb_little_endian(record + places[i], 4);
		if (extent[i] == UINT32_MAX && at + 8 <= length) {
			extent[i] = jb_little_endian(extra + at, 8);
			at += 8;
		}
	}
}

static bool fetch_within(jb_jar *jar, uint64_t offset, void *bytes, size_t length)
{
	return offset <= jar->size && length <= jar->size - offset && jb_jar_fetch(jar, offset, bytes, length);
}

static void read_manifest(jb_jar *jar, const uint8_t *record, jb_bytes *manifest)
{
	uint8_t header[HEADER_SIZE];
	uint64_t extent[3];

	read_extent(record, extent);
	jb_jar_content content = {
		.size = extent[0],
		.crc = (uint32_t) jb_little_endian(record + RECORD_CRC_AT, 4),
		.deflated = length_at(record + RECORD_METHOD_AT) == ZIP_CM_DEFLATE,
	};
	size_t packed_size = (size_t) extent[1];
	uint64_t offset = jar->origin + extent[2];
	if (MAX(extent[0], extent[1]) > MAX_MANIFEST_SIZE || (!content.deflated && content.size != packed_size)
		|| !fetch_within(jar, offset, header, sizeof(header))) {
		return;
	}

	offset += HEADER_SIZE + length_at(header + HEADER_NAME_LENGTH_AT) + length_at(header + HEADER_EXTRA_LENGTH_AT);
	if (fetch_within(jar, offset, jb_bytes_extend(&content.bytes, packed_size), packed_size)) {
		manifest->length = 0;
		jb_jar_unpack(&jar->unpacker, &content, manifest);
	}
	jb_bytes_free(&content.bytes);
}

static void visit_records(
	jb_jar *jar, const jb_bytes *directory, jb_jar_scan_visitor visit, void *context, jb_bytes *manifest)
{
	for (size_t at = 0; at + RECORD_SIZE <= directory->length && memcmp(directory->data + at, "PK\1\2", 4) == 0;) {
		const uint8_t *record = directory->data + at;
		jb_slice name = {(const char *) record + RECORD_SIZE, length_at(record + RECORD_NAME_LENGTH_AT)};

		at += RECORD_SIZE + name.length + length_at(record + RECORD_EXTRA_LENGTH_AT);
		at += length_at(record + RECORD_COMMENT_LENGTH_AT);
		if (at > directory->length) {
			return;
		}
		visit(context, name, (uint32_t) jb_little_endian(record + RECORD_CRC_AT, 4));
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
