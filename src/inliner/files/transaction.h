/*
 * Changes to files that happen all together or not at all. New content is first written to a draft, under a hidden name
 * beside its target. The commit puts each draft in place, and keeps a backup of what was there until the last has
 * succeeded.
 */

#ifndef JB_INLINER_FILES_TRANSACTION_H
#define JB_INLINER_FILES_TRANSACTION_H

#include "support/arena.h"
#include "support/file.h"

/* Starts with `arena` set, which gets the changes and their paths. Ends with jb_transaction_end(). */
typedef struct {
	jb_arena *arena;
	struct jb_file_change *first;
	struct jb_file_change *last;
	uint64_t next_name;
	bool committed;
} jb_transaction;

/* These create missing folders at once; without a commit they are removed again. A failure sets errno. */
bool jb_transaction_provide_parent(jb_transaction *transaction, const char *target);
bool jb_transaction_provide_folder(jb_transaction *transaction, const char *path, const char *model);

/*
 * These return the draft's path, for the caller to fill, or NULL with errno set. A target that exists keeps its owner
 * and permissions, and a new one takes after `model`. A folder's target must not exist.
 */
const char *jb_transaction_add_file(jb_transaction *transaction, const char *target, const char *model, jb_file *file);
const char *jb_transaction_add_folder(jb_transaction *transaction, const char *target, const char *model);

/* For the file that was added last, once it is filled. Leaves errno alone. */
void jb_transaction_close_file(jb_transaction *transaction, const jb_file *file);

/* The file need not exist. A failure sets errno. */
bool jb_transaction_add_removal(jb_transaction *transaction, const char *target);

/* After a failure the targets are as they were, or the message says where the old content of one is. */
bool jb_transaction_commit(jb_transaction *transaction, jb_error *error);

/* Removes the drafts and backups. */
void jb_transaction_end(jb_transaction *transaction);

#endif
