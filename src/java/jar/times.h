/*
 * Keeps the times of a jar's entries exactly as they were. libzip converts each through the local time zone, which
 * changes a time in the hour that summer time skips, and a date that does not exist, such as the zero that some tools
 * write.
 */

#ifndef JB_JAVA_JAR_TIMES_H
#define JB_JAVA_JAR_TIMES_H

#include "java/jar/jar.h"

/* Before the jar is saved: appends a note of each time that libzip would change. Returns false with errno set. */
bool jb_jar_times_note(jb_jar *jar, jb_bytes *notes);

/* Afterwards: finds those entries in `saved`, and writes their times to the jar's output. The same on failure. */
bool jb_jar_times_restore(jb_jar *jar, jb_jar *saved, const jb_bytes *notes);

#endif
