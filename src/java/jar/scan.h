/* One quick pass over a jar's directory, for a caller that reads no entry but the manifest. It does without libzip. */

#ifndef JB_JAVA_JAR_SCAN_H
#define JB_JAVA_JAR_SCAN_H

#include "java/jar/jar.h"

typedef void (*jb_jar_scan_visitor)(void *context, jb_slice name, uint32_t crc);

/* Visits each entry, and appends the manifest if there is one that can be read. */
bool jb_jar_scan(const char *path, jb_jar_scan_visitor visit, void *context, jb_bytes *manifest, jb_error *error);

#endif
