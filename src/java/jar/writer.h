/* Writes a changed copy of an open jar. The other entries are copied raw and in order, after any launcher script. */

#ifndef JB_JAVA_JAR_WRITER_H
#define JB_JAVA_JAR_WRITER_H

#include "java/jar/jar.h"
#include "support/file.h"

/* One for each thread that packs. Starts as `{0}`. */
typedef struct {
	struct libdeflate_compressor *deflater;
} jb_jar_packer;

bool jb_jar_is_deflated(const jb_jar *jar, size_t entry);

void jb_jar_pack(jb_jar_packer *packer, jb_slice bytes, bool deflated, jb_jar_content *content);
void jb_jar_packer_free(jb_jar_packer *packer);

/* Takes over the content. The entry keeps its name, place, time and attributes, and reads as before. */
bool jb_jar_replace(jb_jar *jar, size_t entry, jb_jar_content *content, jb_error *error);

bool jb_jar_remove(jb_jar *jar, size_t entry, jb_error *error);

/*
 * Both end the jar's use, except for jb_jar_close(). The first writes to `file`, which is at `path`, and gives the size
 * written; `name` is for messages.
 */
bool jb_jar_save(jb_jar *jar, const jb_file *file, const char *path, const char *name, uint64_t *size, jb_error *error);
bool jb_jar_save_bytes(jb_jar *jar, jb_slice *bytes, jb_error *error);

#endif
