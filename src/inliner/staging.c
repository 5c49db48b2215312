#include "inliner/staging.h"

#include "ext/random/php_random.h"
#include "main/php_scandir.h"

#include <errno.h>
#include <inttypes.h>

#define PERMISSIONS 0777
#define OWNER_MAY_FILL 0700
#define COPY_SIZE (64 * 1024)
#define STAGED_NAME_ROOM 40

static bool create_folders(char *path)
{
	if (jb_file_kind_of(path) != JB_FILE_MISSING) {
		return true;
	}
	char parent[MAXPATHLEN];
	size_t length = strlcpy(parent, path, sizeof(parent));
	return (zend_dirname(parent, length) == length || create_folders(parent))
		&& (VCWD_MKDIR(path, PERMISSIONS) == 0 || errno == EEXIST);
}

char *jb_staging_prepare(const char *target, jb_arena *arena)
{
	size_t length = strlen(target);
	char *path = memcpy(JB_ARENA_NEW(arena, char, length + STAGED_NAME_ROOM), target, length);
	uint64_t number;

	length = zend_dirname(path, length);
	if (!create_folders(path) || php_random_bytes_silent(&number, sizeof(number)) == FAILURE) {
		return NULL;
	}
	snprintf(path + length, STAGED_NAME_ROOM, "/.jnibridge-%016" PRIx64, number);
	return path;
}

bool jb_staging_create_file(const char *path, const char *model, jb_file *file)
{
	zend_stat_t status;
	return VCWD_STAT(model, &status) == 0 && jb_file_create(file, path, (int) (status.st_mode & PERMISSIONS));
}

bool jb_staging_create_folder(const char *path, const char *model)
{
	zend_stat_t status;
	return VCWD_STAT(model, &status) == 0 && VCWD_MKDIR(path, (status.st_mode & PERMISSIONS) | OWNER_MAY_FILL) == 0;
}

static bool copy_file(const char *model, const jb_file *copy, uint64_t *total, jb_error *error)
{
	char buffer[COPY_SIZE];
	jb_file original;
	bool copied = true;

	if (!jb_file_open(&original, model, error)) {
		return false;
	}
	for (uint64_t offset = 0; copied && offset < original.size; offset += sizeof(buffer)) {
		size_t length = (size_t) MIN(sizeof(buffer), original.size - offset);
		copied = jb_file_read_at(&original, offset, buffer, length) && jb_file_write_at(copy, offset, buffer, length);
	}
	*total += original.size;
	jb_file_close(&original);
	return copied;
}

static bool copy_time(const char *model, const char *path)
{
	zend_stat_t status;
	if (VCWD_STAT(model, &status) != 0) {
		return false;
	}
	struct utimbuf times = {.actime = status.st_atime, .modtime = status.st_mtime};
	return VCWD_UTIME(path, &times) == 0;
}

bool jb_staging_write(const char *path, const char *model, jb_slice bytes, uint64_t *total, jb_error *error)
{
	jb_file file;
	if (!jb_staging_create_file(path, model, &file)) {
		return false;
	}
	bool written =
		bytes.bytes ? jb_file_write_at(&file, 0, bytes.bytes, bytes.length) : copy_file(model, &file, total, error);
	*total += bytes.length;
	jb_file_close(&file);
	return written && (bytes.bytes || copy_time(model, path));
}

/* Where the system cannot swap two folders, the target is missing for a moment. */
static bool exchange_by_renaming(const char *staged, const char *target)
{
	char aside[MAXPATHLEN];
	snprintf(aside, sizeof(aside), "%s-old", staged);

	if (VCWD_RENAME(target, aside) != 0) {
		return false;
	}
	if (VCWD_RENAME(staged, target) != 0) {
		int cause = errno;
		VCWD_RENAME(aside, target);
		errno = cause;
		return false;
	}
	jb_staging_remove(aside);
	return true;
}

bool jb_staging_commit(const char *staged, const char *target)
{
	zend_stat_t status;
	bool exists = VCWD_STAT(target, &status) == 0;

	if (exists) {
		/* Some file systems have no permissions to set. */
		VCWD_CHMOD(staged, status.st_mode & PERMISSIONS);
	}
	if (exists && S_ISDIR(status.st_mode)) {
		return jb_folders_exchange(staged, target) || exchange_by_renaming(staged, target);
	}
	return VCWD_RENAME(staged, target) == 0;
}

bool jb_staging_is_link(const char *path)
{
	zend_stat_t status;
	return VCWD_LSTAT(path, &status) == 0 && (status.st_mode & S_IFMT) == S_IFLNK;
}

void jb_staging_remove(const char *path)
{
	if (jb_staging_is_link(path) || jb_file_kind_of(path) != JB_FILE_FOLDER) {
		VCWD_UNLINK(path);
		return;
	}
	struct dirent **children = NULL;
	int count = php_scandir(path, &children, NULL, NULL);
	for (int i = 0; i < count; i++) {
		if (strcmp(children[i]->d_name, ".") != 0 && strcmp(children[i]->d_name, "..") != 0) {
			char *child;
			spprintf(&child, 0, "%s/%s", path, children[i]->d_name);
			jb_staging_remove(child);
			efree(child);
		}
		free(children[i]);
	}
	free(children);
	VCWD_RMDIR(path);
}
