/*
 * Changes to files that happen all together or not at all. New content is staged under a hidden name beside its target.
 * The commit then puts each in place, and keeps what was there under another hidden name until the last has succeeded.
 */

#ifndef JB_INLINER_FILES_TRANSACTION_H
#define JB_INLINER_FILES_TRANSACTION_H

#include "support/arena.h"
#include "support/file.h"

/* Starts with `arena` set, which gets the changes and their paths. Ends with jb_staging_end(). */
typedef struct {
	jb_arena *arena;
	struct jb_staged_change *first;
	struct jb_staged_change *last;
	uint64_t next_name;
	bool committed;
} jb_staging;

/* These make what is missing of a folder at once, and it goes again if there is no commit. A failure sets errno. */
bool jb_staging_provide_parent(jb_staging *staging, const char *target);
bool jb_staging_provide_folder(jb_staging *staging, const char *path, const char *model);

/*
 * These return the hidden path, for the caller to fill, or NULL with errno set. A target that exists keeps its owner
 * and permissions, and a new one takes after `model`. A folder's target must not exist.
 */
const char *jb_staging_add_file(jb_staging *staging, const char *target, const char *model, jb_file *file);
const char *jb_staging_add_folder(jb_staging *staging, const char *target, const char *model);

/* For the file that was added last, once it is filled. Leaves errno alone. */
void jb_staging_close_file(jb_staging *staging, const jb_file *file);

/* The file need not exist. A failure sets errno. */
bool jb_staging_add_removal(jb_staging *staging, const char *target);

/* After a failure the targets are as they were, or the message says where the old content of one is. */
bool jb_staging_commit(jb_staging *staging, jb_error *error);

/* Removes all that is hidden. */
void jb_staging_end(jb_staging *staging);

#endif
