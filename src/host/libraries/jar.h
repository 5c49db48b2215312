/* The libraries that published jars carry: choosing the one for this process, and putting it where it can be opened. */

#ifndef JB_HOST_LIBRARIES_JAR_H
#define JB_HOST_LIBRARIES_JAR_H

#include "java/jar/jar.h"
#include "zend_smart_string.h"

/*
 * Seeks a bare name in a jar, and sets `path` to the extracted file's, on the C heap. If the jar has nothing that this
 * process can run, it leaves `path` alone and says why in `report`. Returns false only after a failure.
 */
bool jb_library_from_jar(jb_jar *jar, const char *name, char **path, smart_string *report, jb_error *error);

/* What starts each line of a report. */
#define JB_REPORT_LINE "\n  "

#endif
