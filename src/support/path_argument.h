/* A path that a script passed within an array. */

#ifndef JB_SUPPORT_PATH_ARGUMENT_H
#define JB_SUPPORT_PATH_ARGUMENT_H

#include "support/zend.h"

/* The path as it was given, or NULL after throwing. `argument` is the array's number. */
const char *jb_path_argument_text(const zval *given, uint32_t argument);

/* Also makes it absolute and checks open_basedir. Throws and returns false on failure. */
bool jb_path_argument(const zval *given, uint32_t argument, char path[MAXPATHLEN]);

#endif
