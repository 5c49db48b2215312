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

typedef struct jb_file_change {
	change_kind kind;
	const char *target;
	const char *draft; /* the new content, or NULL once no file has this name */
	const char *backup; /* the name for the old content */
	bool has_backup;
	bool target_changed;
	struct jb_file_change *next;
	struct jb_file_change *previous;
} file_change;

/* An unused name beside the target, or NULL. */
static const char *hidden_name(jb_transaction *transaction, const char *target)
{
	size_t length = strlen(target);
	char *path = memcpy(JB_ARENA_NEW(transaction->arena, char, length + HIDDEN_NAME_ROOM), target, length);

	if (!transaction->next_name
		&& php_random_bytes_silent(&transaction->next_name, sizeof(transaction->next_name)) == FAILURE) {
		return NULL;
	}
	snprintf(path + zend_dirname(path, length), HIDDEN_NAME_ROOM, "/.jnibridge-%016" PRIx64, transaction->next_name++);
	return path;
}

static void add_change(
	jb_transaction *transaction, change_kind kind, const char *target, const char *draft, const char *backup)
{
	file_change *change = JB_ARENA_NEW(transaction->arena, file_change, 1);

	target = jb_arena_text(transaction->arena, target);
	*change = (file_change){kind, target, draft, backup, .previous = transaction->last};
	*(transaction->last ? &transaction->last->next : &transaction->first) = change;
	transaction->last = change;
}

bool jb_transaction_provide_folder(jb_transaction *transaction, const char *path, const char *model)
{
	if (jb_file_kind_of(path) == JB_FILE_FOLDER) {
		return true;
	}
	if (!jb_transaction_provide_parent(transaction, path)) {
		return false;
	}
	if (model ? !jb_copy_create_folder(path, model) : VCWD_MKDIR(path, ANYONE) != 0) {
		/* Another process may have just made it. */
		return errno == EEXIST && jb_file_kind_of(path) == JB_FILE_FOLDER;
	}
	add_change(transaction, CHANGE_PROVIDE, path, NULL, NULL);
	return true;
}

bool jb_transaction_provide_parent(jb_transaction *transaction, const char *target)
{
	size_t length = strlen(target);
	char *parent = jb_arena_copy(transaction->arena, target, length);

	return zend_dirname(parent, length) == length || jb_transaction_provide_folder(transaction, parent, NULL);
}

const char *jb_transaction_add_file(jb_transaction *transaction, const char *target, const char *model, jb_file *file)
{
	const char *draft = hidden_name(transaction, target);
	bool exists = jb_file_kind_of(target) != JB_FILE_MISSING;

	if (!draft || !(exists ? jb_file_create(file, draft, OWNER_ONLY) : jb_copy_create_file(draft, model, file))) {
		return NULL;
	}
	if (exists) {
		add_change(transaction, CHANGE_OVERWRITE, target, draft, hidden_name(transaction, target));
	} else {
		add_change(transaction, CHANGE_ADD, target, draft, NULL);
	}
	return draft;
}

/* The mode is given only now, because writing to a file clears its set-user and set-group bits. */
void jb_transaction_close_file(jb_transaction *transaction, const jb_file *file)
{
	file_change *change = transaction->last;
	int cause = errno;

	if (change->kind == CHANGE_OVERWRITE && jb_file_take_ownership_from(file, change->target)) {
		change->kind = CHANGE_REPLACE;
	}
	jb_file_close(file);
	errno = cause;
}

const char *jb_transaction_add_folder(jb_transaction *transaction, const char *target, const char *model)
{
	const char *draft = hidden_name(transaction, target);

	if (!draft || !jb_copy_create_folder(draft, model)) {
		return NULL;
	}
	add_change(transaction, CHANGE_ADD, target, draft, NULL);
	return draft;
}

bool jb_transaction_add_removal(jb_transaction *transaction, const char *target)
{
	const char *backup = hidden_name(transaction, target);

	if (backup && jb_file_kind_of(target) != JB_FILE_MISSING) {
		add_change(transaction, CHANGE_REMOVE, target, NULL, backup);
	}
	return backup != NULL;
}

/* Closes the file too. */
static bool fill(const jb_file *file, const char *source)
{
	uint64_t size;
	bool filled = jb_copy_content(source, file, &size) && jb_file_sync(file);

	jb_file_close(file);
	return filled;
}

static bool overwrite(file_change *change)
{
	jb_file file;

	change->has_backup = jb_file_create(&file, change->backup, OWNER_ONLY);
	if (!change->has_backup || !fill(&file, change->target) || !jb_copy_time(change->target, change->backup)) {
		return false;
	}
	change->target_changed = jb_file_open_emptied(&file, change->target);
	return change->target_changed && fill(&file, change->draft);
}

static bool move_aside(file_change *change)
{
	change->has_backup = VCWD_RENAME(change->target, change->backup) == 0;
	change->target_changed = change->has_backup;
	return change->has_backup;
}

static bool move_in(file_change *change)
{
	if (VCWD_RENAME(change->draft, change->target) != 0) {
		return false;
	}
	change->draft = NULL;
	change->target_changed = true;
	return true;
}

static bool apply(file_change *change)
{
	if (change->backup && jb_file_kind_of(change->target) == JB_FILE_FOLDER) {
		errno = EISDIR;
		return false;
	}
	switch (change->kind) {
		case CHANGE_ADD:
			return move_in(change);
		case CHANGE_REPLACE:
			/* Where a file cannot have two names, the target is missing for a moment. */
			change->has_backup = jb_file_link(change->target, change->backup);
			return (change->has_backup || move_aside(change)) && move_in(change);
		case CHANGE_OVERWRITE:
			return overwrite(change);
		case CHANGE_REMOVE:
			return move_aside(change);
		default:
			return true;
	}
}

static bool undo(const file_change *change)
{
	jb_file file;

	if (change->kind == CHANGE_ADD) {
		jb_path_remove(change->target);
		return true;
	}
	if (change->kind != CHANGE_OVERWRITE) {
		return VCWD_RENAME(change->backup, change->target) == 0;
	}
	if (!jb_file_open_emptied(&file, change->target) || !fill(&file, change->backup)) {
		return false;
	}
	/* Only the file's owner may, and the content is back either way. */
	jb_copy_time(change->backup, change->target);
	return true;
}

static void undo_back_from(file_change *change, jb_error *error)
{
	for (; change; change = change->previous) {
		if (change->target_changed && !undo(change)) {
			jb_error_append(
				error, "; %s could not be put back, and its old content is in %s", change->target, change->backup);
			change->has_backup = false;
		}
	}
}

bool jb_transaction_commit(jb_transaction *transaction, jb_error *error)
{
	for (file_change *change = transaction->first; change; change = change->next) {
		if (!apply(change)) {
			jb_fail(error, JB_ERROR_IO, "Cannot write %s: %s", change->target, strerror(errno));
			undo_back_from(change, error);
			return false;
		}
	}
	transaction->committed = true;
	return true;
}

void jb_transaction_end(jb_transaction *transaction)
{
	for (const file_change *change = transaction->last; change; change = change->previous) {
		if (change->draft) {
			jb_path_remove(change->draft);
		}
		if (change->has_backup) {
			VCWD_UNLINK(change->backup);
		}
		if (change->kind == CHANGE_PROVIDE && !transaction->committed) {
			VCWD_RMDIR(change->target);
		}
	}
}
