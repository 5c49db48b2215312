/*
 * Puts a file from an archive where the system can open it: at TEMP/jnibridge-USER/KEY/NAME. The key stands for the
 * contents, so every process arrives at the same file, and they may race. Runs on PHP's own threads only.
 */

#ifndef JB_SUPPORT_EXTRACTION_H
#define JB_SUPPORT_EXTRACTION_H

#include "support/error.h"

typedef struct {
	const char *what; /* for messages, as in "Cannot extract `what` from `source`" */
	const char *source;
	char root[MAXPATHLEN];
	char folder[MAXPATHLEN];
} jb_extraction;

/* Names the two folders. */
void jb_extraction_locate(jb_extraction *extraction, uint64_t key);

/* Makes them, or checks that they are private. This comes before any file of theirs is used or written. */
bool jb_extraction_prepare(const jb_extraction *extraction, jb_error *error);

/* The file appears only when it is complete. */
bool jb_extraction_write(
	const jb_extraction *extraction, const char *path, const void *bytes, size_t length, jb_error *error);

bool jb_extracted_file_matches(const char *path, uint64_t size, uint32_t crc);

/* Such a file's path stands for its contents, even if it was cleaned away and has been extracted again. */
bool jb_path_is_extracted(const char *path);

#endif
