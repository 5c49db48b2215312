/*
 * A jar, or any other zip archive, open for reading. It lives on the C heap, may be used by one thread at a time,
 * and shares no file position with a forked process. A launcher script may stand in front of the archive.
 */

#ifndef JB_JAVA_JAR_JAR_H
#define JB_JAVA_JAR_JAR_H

#include "java/bytes.h"
#include "support/error.h"

/* The most that one entry may inflate to. */
#define JB_JAR_ENTRY_LIMIT ((uint64_t) 1 << 30)

typedef struct jb_jar jb_jar;

/* The caller has checked open_basedir. */
jb_jar *jb_jar_open(const char *path, jb_error *error);

/* An archive within another. The bytes must outlive it; `name` is for messages. */
jb_jar *jb_jar_open_bytes(const char *name, jb_slice bytes, jb_error *error);

void jb_jar_close(jb_jar *jar);

const char *jb_jar_path(const jb_jar *jar);
uint64_t jb_jar_file_size(const jb_jar *jar);

/* Entries are numbered from 0, in the archive's order. A folder's name ends with a slash. */
size_t jb_jar_count(const jb_jar *jar);
const char *jb_jar_name(const jb_jar *jar, size_t entry);
bool jb_jar_find(const jb_jar *jar, const char *name, size_t *entry);
bool jb_jar_find_manifest(const jb_jar *jar, size_t *entry);

/* What the archive's directory says of an entry's inflated bytes. jb_jar_read() holds it to both. */
uint64_t jb_jar_size(const jb_jar *jar, size_t entry);
uint32_t jb_jar_crc(const jb_jar *jar, size_t entry);

/* Appends an entry's bytes. A failure names the file, the entry and its offset. */
bool jb_jar_read(jb_jar *jar, size_t entry, jb_bytes *bytes, jb_error *error);

/* An entry's content as an archive holds it. */
typedef struct {
	jb_bytes bytes;
	uint64_t size;
	uint32_t crc;
	bool deflated;
} jb_jar_content;

/* One for each thread that unpacks. Starts as `{0}`. */
typedef struct {
	struct libdeflate_decompressor *inflater;
} jb_jar_unpacker;

/*
 * The steps of jb_jar_read(), for threads that share a jar: unpacking does not use it. The first replaces what
 * `content` held. The second returns what is wrong, or NULL, and the third makes a failure of that.
 */
bool jb_jar_read_packed(jb_jar *jar, size_t entry, jb_jar_content *content, jb_error *error);
const char *jb_jar_unpack(jb_jar_unpacker *unpacker, const jb_jar_content *content, jb_bytes *bytes);
bool jb_jar_fail(jb_jar *jar, size_t entry, const char *cause, jb_error *error);

void jb_jar_unpacker_free(jb_jar_unpacker *unpacker);

typedef void (*jb_jar_scan_visitor)(void *context, jb_slice name, uint32_t crc);

/* Quicker than opening the jar: visits each entry, and appends the manifest if there is one that can be read. */
bool jb_jar_scan(const char *path, jb_jar_scan_visitor visit, void *context, jb_bytes *manifest, jb_error *error);

#endif
