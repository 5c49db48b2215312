/*
 * A JNI library keeps its runtime's classes and IDs in static variables, of which a process has one set for each
 * file. So the first runtime to load a file owns it, and the other is refused. Any thread may ask.
 */

#ifndef JB_RUNTIME_JNI_LIBRARY_OWNER_H
#define JB_RUNTIME_JNI_LIBRARY_OWNER_H

#include "support/error.h"

typedef enum {
	JB_OWNER_HOST,
	JB_OWNER_JVM,
} jb_library_owner;

/* Call it before opening the file. Fails if the other runtime has it; a missing file is left for the loader. */
bool jb_library_claim(const char *path, jb_library_owner owner, jb_error *error);

#endif
