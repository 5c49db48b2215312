/* Makes files and folders with the permissions, content or time of another, the `model`. A failure sets errno. */

#ifndef JB_INLINER_FILES_COPIES_H
#define JB_INLINER_FILES_COPIES_H

#include "java/bytes.h"
#include "support/file.h"

/* The new file or folder has the permissions of `model`, less the umask. */
bool jb_copy_create_file(const char *path, const char *model, jb_file *file);
bool jb_copy_create_folder(const char *path, const char *model);

/* Writes all that `model` holds, and gives its size. */
bool jb_copy_content(const char *model, const jb_file *file, uint64_t *size);

bool jb_copy_time(const char *model, const char *path);

static inline bool jb_status_is_link(const zend_stat_t *status)
{
	return (status->st_mode & S_IFMT) == S_IFLNK;
}

bool jb_path_is_link(const char *path);

/* Removes whatever has the name, and follows no link. */
void jb_path_remove(const char *path);

#endif
