/* Turns what a script calls a library into a file. Runs on PHP's own threads only. */

#ifndef JB_HOST_LIBRARIES_SEARCH_H
#define JB_HOST_LIBRARIES_SEARCH_H

#include "java/jar/jar.h"

/*
 * Finds a library by path (anything with a directory separator) or by bare name, within open_basedir. A library inside
 * a phar or one of the jars is extracted first.
 *
 * Returns an absolute path on the C heap, for pefree(path, true). Links are not resolved, since some libraries read
 * their own file name. A failure lists every place that was tried.
 */
char *jb_library_find(const char *library, jb_jar *const *jars, size_t jar_count, jb_error *error);

#endif
