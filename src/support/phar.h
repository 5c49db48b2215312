/* Files within a phar, by their phar:// paths. PHP's own wrapper reads them, and applies open_basedir. */

#ifndef JB_SUPPORT_PHAR_H
#define JB_SUPPORT_PHAR_H

#include "support/error.h"
#include "support/stamp.h"
#include "support/string_list.h"

bool jb_is_in_phar(const char *path);

/* The stamp changes when the phar does. Returns false if there is no such file or folder. */
bool jb_phar_stamp(const char *path, jb_stamp *stamp);

/* Adds the names in a folder, in alphabetical order. Returns false with errno set. */
bool jb_phar_list(const char *folder, jb_string_list *names);

/* Gives the path of a copy on disk, which has the same file name. */
bool jb_phar_extract(const char *path, char copy[MAXPATHLEN], jb_error *error);

#endif
