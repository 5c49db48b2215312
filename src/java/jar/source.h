/*
 * The inside of a jb_jar, and the callbacks through which libzip reads and writes it. Private to this folder. libzip's
 * own would share a file position with a forked process, and know nothing of a script in front of the archive.
 */

#ifndef JB_JAVA_JAR_SOURCE_H
#define JB_JAVA_JAR_SOURCE_H

#include "java/jar/jar.h"
#include "support/file.h"

#include <zip.h>

/* A part of a file, in memory. */
typedef struct {
	jb_bytes bytes;
	uint64_t start;
} jb_jar_window;

/* Where a new archive goes: through the window into a file or, with no file, into the window alone. */
typedef struct {
	const jb_file *file;
	jb_jar_window window;
	uint64_t position;
	uint64_t size;
} jb_jar_output;

struct jb_jar {
	char *path;
	zip_t *zip;
	zip_error_t zip_error;
	jb_jar_unpacker unpacker;

	const char *memory; /* or NULL, and then `file` is open */
	jb_file file;
	uint64_t size;
	jb_jar_window window;
	uint64_t origin; /* what the archive's offsets count from: 0, unless they ignore a script in front */
	uint64_t directory; /* from the start of the file */
	uint64_t position; /* from `origin` */

	jb_jar_output output;
	bool changed;
};

/* Reads from the start of the file, whatever the origin. Returns false with errno set. */
bool jb_jar_fetch(jb_jar *jar, uint64_t offset, void *bytes, size_t length);

/* Likewise, for a place that the archive itself states, which may lie outside it. */
bool jb_jar_fetch_stated(jb_jar *jar, uint64_t offset, void *bytes, size_t length);

/* Writes at the output's position. Both return false with errno set. */
bool jb_jar_output_write(jb_jar_output *output, const void *bytes, size_t length);
bool jb_jar_output_flush(jb_jar_output *output);

/* Opens `jar->zip`, once the directory is found. */
bool jb_jar_attach(jb_jar *jar, jb_error *error);

/* What the archive's directory said of an entry when it was opened. */
zip_stat_t jb_jar_status(const jb_jar *jar, size_t entry);

#endif
