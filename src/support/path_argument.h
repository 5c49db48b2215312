/* A path that a script passed within an array. */

#ifndef JB_SUPPORT_PATH_ARGUMENT_H
#define JB_SUPPORT_PATH_ARGUMENT_H

#include "support/zend.h"

/* Makes it absolute and checks open_basedir, or throws and returns false. `argument` is the array's number. */
bool jb_path_argument(const zval *given, uint32_t argument, char path[MAXPATHLEN]);

#endif
