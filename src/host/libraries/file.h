/* A shared library as a file: whether this process can run it, and what it exports. */

#ifndef JB_HOST_LIBRARIES_FILE_H
#define JB_HOST_LIBRARIES_FILE_H

#include "host/libraries/binary.h"
#include "support/error.h"
#include "support/file.h"
#include "support/shared_library.h"
#include "support/stamp.h"

/* One stat(). Returns false if there is no such regular file. */
bool jb_library_identify(const char *path, jb_stamp *stamp);

/* Whether a file has the same bytes as a library. */
bool jb_library_has_bytes(const char *path, const jb_mapped_file *bytes);

/* Why this process cannot run a file, as a clause such as "it is built for Android"; false if it can. */
bool jb_library_objection(const char *path, char objection[JB_OBJECTION_SIZE]);

/*
 * Checks the file, opens it, then visits each symbol that it exports. Returns the library, for
 * jb_shared_library_symbol(). A failure names its cause: another architecture or system, an Android or musl build, a
 * damaged file, a missing dependency.
 */
void *jb_library_open(
	const char *path, const jb_shared_symbol *provided, jb_export_visitor visit, void *context, jb_error *error);

#endif
