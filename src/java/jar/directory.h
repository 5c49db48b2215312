/*
 * Reads an archive's directory without libzip, for what libzip does not tell: where an entry is in the file, and its
 * time as it is stored. Private to this folder.
 */

#ifndef JB_JAVA_JAR_DIRECTORY_H
#define JB_JAVA_JAR_DIRECTORY_H

#include "java/jar/jar.h"

/* An entry is described twice: by a record in the directory, and by a header in front of its data (APPNOTE.TXT 4.3). */
enum {
	JB_RECORD_TIME_AT = 12,
	JB_HEADER_TIME_AT = 10,
};

typedef struct {
	uint64_t at; /* from the start of the file, as `header` is */
	uint64_t header;
	jb_slice name; /* lasts until the walk ends */
	uint64_t size;
	uint64_t packed_size;
	uint32_t crc;
	uint16_t method;
	uint16_t clock; /* these two are in MS-DOS's form */
	uint16_t date;
} jb_jar_record;

/* A walk over the records, which are in the order of the entries' numbers. */
typedef struct {
	const jb_jar *jar;
	jb_bytes bytes;
	size_t next;
} jb_jar_walk;

/* Sets the jar's `origin` and `directory`. The functions below need them. */
bool jb_jar_find_directory(jb_jar *jar, jb_error *error);

/* A failure sets errno, and leaves a walk with no records. Either way the walk must be ended. */
bool jb_jar_walk_begin(jb_jar *jar, jb_jar_walk *walk);
bool jb_jar_walk_next(jb_jar_walk *walk, jb_jar_record *record);
void jb_jar_walk_end(jb_jar_walk *walk);

/* Where an entry's header is in the file. It walks the directory, so it is for messages. */
uint64_t jb_jar_offset(jb_jar *jar, size_t entry);

/* Where the earliest header is, and where the data behind a header is. Both return false with errno set. */
bool jb_jar_first_offset(jb_jar *jar, uint64_t *first);
bool jb_jar_data_offset(jb_jar *jar, uint64_t header, uint64_t *offset);

#endif
