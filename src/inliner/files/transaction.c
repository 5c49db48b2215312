#include "inliner/files/transaction.h"

#include "ext/random/php_random.h"
#include "inliner/files/copies.h"

#include <errno.h>
#include <inttypes.h>

#define ANYONE 0777
#define OWNER_ONLY 0600
#define HIDDEN_NAME_ROOM 32

typedef enum {
	CHANGE_PROVIDE, /* a folder that is there already, for other changes to go in */
	CHANGE_ADD,
	CHANGE_REPLACE,
	CHANGE_OVERWRITE, /* where a new file could not have the owner and permissions of the old */
	CHANGE_REMOVE,
} change_kind;

typedef struct jb_staged_change {
	change_kind kind;
	const char *target;
	const char *staged; /* the new content, or NULL once no file has this name */
	const char *spare; /* the name for the old content */
	bool has_spare;
	bool target_changed;
	struct jb_staged_change *next;
	struct jb_staged_change *previous;
} staged_change;

/* An unused name beside the target, or NULL. */
static const char *hidden_name(jb_staging *staging, const char *target)
{
	size_t length = strlen(target);
	char *path = memcpy(JB_ARENA_NEW(staging->arena, char, length + HIDDEN_NAME_ROOM), target, length);

	if (!staging->next_name && php_random_bytes_silent(&staging->next_name, sizeof(staging->next_name)) == FAILURE) {
		return NULL;
	}
	snprintf(path + zend_dirname(path, length), HIDDEN_NAME_ROOM, "/.jnibridge-%016" PRIx64, staging->next_name++);
	return path;
}

static void add_change(jb_staging *staging, change_kind kind, const char *target, const char *staged, const char *spare)
{
	staged_change *change = JB_ARENA_NEW(staging->arena, staged_change, 1);

	target = jb_arena_copy(staging->arena, target, strlen(target));
	*change = (staged_change){kind, target, staged, spare, .previous = staging->last};
	*(staging->last ? &staging->last->next : &staging->first) = change;
	staging->last = change;
}

bool jb_staging_provide_folder(jb_staging *staging, const char *path, const char *model)
{
	if (jb_file_kind_of(path) == JB_FILE_FOLDER) {
		return true;
	}
	if (!jb_staging_provide_parent(staging, path)) {
		return false;
	}
	if (model ? !jb_copy_create_folder(path, model) : VCWD_MKDIR(path, ANYONE) != 0) {
		/* Another process may have just made it. */
		return errno == EEXIST && jb_file_kind_of(path) == JB_FILE_FOLDER;
	}
	add_change(staging, CHANGE_PROVIDE, path, NULL, NULL);
	return true;
}

bool jb_staging_provide_parent(jb_staging *staging, const char *target)
{
	size_t length = strlen(target);
	char *parent = jb_arena_copy(staging->arena, target, length);

	return zend_dirname(parent, length) == length || jb_staging_provide_folder(staging, parent, NULL);
}

const char *jb_staging_add_file(jb_staging *staging, const char *target, const char *model, jb_file *file)
{
	const char *staged = hidden_name(staging, target);
	bool exists = jb_file_kind_of(target) != JB_FILE_MISSING;

	if (!staged || !(exists ? jb_file_create(file, staged, OWNER_ONLY) : jb_copy_create_file(staged, model, file))) {
		return NULL;
	}
	if (exists) {
		add_change(staging, CHANGE_OVERWRITE, target, staged, hidden_name(staging, target));
	} else {
		add_change(staging, CHANGE_ADD, target, staged, NULL);
	}
	return staged;
}

/* The mode is given only now, because writing to a file clears its set-user and set-group bits. */
void jb_staging_close_file(jb_staging *staging, const jb_file *file)
{
	staged_change *change = staging->last;
	int cause = errno;

	if (change->kind == CHANGE_OVERWRITE && jb_file_take_ownership_from(file, change->target)) {
		change->kind = CHANGE_REPLACE;
	}
	jb_file_close(file);
	errno = cause;
}

const char *jb_staging_add_folder(jb_staging *staging, const char *target, const char *model)
{
	const char *staged = hidden_name(staging, target);

	if (!staged || !jb_copy_create_folder(staged, model)) {
		return NULL;
	}
	add_change(staging, CHANGE_ADD, target, staged, NULL);
	return staged;
}

bool jb_staging_add_removal(jb_staging *staging, const char *target)
{
	const char *spare = hidden_name(staging, target);

	if (spare && jb_file_kind_of(target) != JB_FILE_MISSING) {
		add_change(staging, CHANGE_REMOVE, target, NULL, spare);
	}
	return spare != NULL;
}

/* Closes the file too. */
static bool fill(const jb_file *file, const char *source)
{
	uint64_t size;
	bool filled = jb_copy_content(source, file, &size) && jb_file_sync(file);

	jb_file_close(file);
	return filled;
}

static bool overwrite(staged_change *change)
{
	jb_file file;

	change->has_spare = jb_file_create(&file, change->spare, OWNER_ONLY);
	if (!change->has_spare || !fill(&file, change->target) || !jb_copy_time(change->target, change->spare)) {
		return false;
	}
	change->target_changed = jb_file_open_emptied(&file, change->target);
	return change->target_changed && fill(&file, change->staged);
}

static bool move_aside(staged_change *change)
{
	change->has_spare = VCWD_RENAME(change->target, change->spare) == 0;
	change->target_changed = change->has_spare;
	return change->has_spare;
}

static bool move_in(staged_change *change)
{
	if (VCWD_RENAME(change->staged, change->target) != 0) {
		return false;
	}
	change->staged = NULL;
	change->target_changed = true;
	return true;
}

static bool apply(staged_change *change)
{
	if (change->spare && jb_file_kind_of(change->target) == JB_FILE_FOLDER) {
		errno = EISDIR;
		return false;
	}
	switch (change->kind) {
		case CHANGE_ADD:
			return move_in(change);
		case CHANGE_REPLACE:
			/* Where a file cannot have two names, the target is missing for a moment. */
			change->has_spare = jb_file_link(change->target, change->spare);
			return (change->has_spare || move_aside(change)) && move_in(change);
		case CHANGE_OVERWRITE:
			return overwrite(change);
		case CHANGE_REMOVE:
			return move_aside(change);
		default:
			return true;
	}
}

static bool undo(const staged_change *change)
{
	jb_file file;

	if (change->kind == CHANGE_ADD) {
		jb_path_remove(change->target);
		return true;
	}
	if (change->kind != CHANGE_OVERWRITE) {
		return VCWD_RENAME(change->spare, change->target) == 0;
	}
	if (!jb_file_open_emptied(&file, change->target) || !fill(&file, change->spare)) {
		return false;
	}
	/* Only the file's owner may, and the content is back either way. */
	jb_copy_time(change->spare, change->target);
	return true;
}

static void undo_back_from(staged_change *change, jb_error *error)
{
	for (; change; change = change->previous) {
		if (change->target_changed && !undo(change)) {
			jb_error_append(
				error, "; %s could not be put back, and its old content is in %s", change->target, change->spare);
			change->has_spare = false;
		}
	}
}

bool jb_staging_commit(jb_staging *staging, jb_error *error)
{
	for (staged_change *change = staging->first; change; change = change->next) {
		if (!apply(change)) {
			jb_fail(error, JB_ERROR_IO, "Cannot write %s: %s", change->target, strerror(errno));
			undo_back_from(change, error);
			return false;
		}
	}
	staging->committed = true;
	return true;
}

void jb_staging_end(jb_staging *staging)
{
	for (const staged_change *change = staging->last; change; change = change->previous) {
		if (change->staged) {
			jb_path_remove(change->staged);
		}
		if (change->has_spare) {
			VCWD_UNLINK(change->spare);
		}
		if (change->kind == CHANGE_PROVIDE && !staging->committed) {
			VCWD_RMDIR(change->target);
		}
	}
}
