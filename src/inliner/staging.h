/* Files and folders that are made under a hidden name, to take a target's place in one step. A failure sets errno. */

#ifndef JB_INLINER_STAGING_H
#define JB_INLINER_STAGING_H

#include "java/bytes.h"
#include "support/arena.h"
#include "support/file.h"

/* Makes the folders above a target, and returns an unused name beside it, or NULL. */
char *jb_staging_prepare(const char *target, jb_arena *arena);

/* The new file or folder has the permissions of `model`, as a copy would. */
bool jb_staging_create_file(const char *path, const char *model, jb_file *file);
bool jb_staging_create_folder(const char *path, const char *model);

/* Writes `bytes` or, if they are NULL, copies `model` with its time. Adds the file's size to `total`. */
bool jb_staging_write(const char *path, const char *model, jb_slice bytes, uint64_t *total, jb_error *error);

/* A target that exists passes on its permissions. If it is a folder, it is left under the staged name. */
bool jb_staging_commit(const char *staged, const char *target);

/* Removes whatever has the name, and follows no link. */
void jb_staging_remove(const char *path);

bool jb_staging_is_link(const char *path);

#endif
