#include "inliner/files/copies.h"

#define PERMISSIONS 0777
#define OWNER_MAY_FILL 0700
#define COPY_SIZE (64 * 1024)

bool jb_copy_create_file(const char *path, const char *model, jb_file *file)
{
	zend_stat_t status;
	return VCWD_STAT(model, &status) == 0 && jb_file_create(file, path, (int) (status.st_mode & PERMISSIONS));
}

bool jb_copy_create_folder(const char *path, const char *model)
{
	zend_stat_t status;
	return VCWD_STAT(model, &status) == 0 && VCWD_MKDIR(path, (status.st_mode & PERMISSIONS) | OWNER_MAY_FILL) == 0;
}

bool jb_copy_content(const char *model, const jb_file *file, uint64_t *size)
{
	char buffer[COPY_SIZE];
	jb_file original;
	bool copied = true;

	if (!jb_file_open(&original, model, NULL)) {
		return false;
	}
	for (uint64_t offset = 0; copied && offset < original.size; offset += sizeof(buffer)) {
		size_t length = (size_t) MIN(sizeof(buffer), original.size - offset);
		copied = jb_file_read_at(&original, offset, buffer, length) && jb_file_write_at(file, offset, buffer, length);
	}
	*size = original.size;
	jb_file_close(&original);
	return copied;
}

bool jb_copy_time(const char *model, const char *path)
{
	zend_stat_t status;
	if (VCWD_STAT(model, &status) != 0) {
		return false;
	}
	struct utimbuf times = {.actime = status.st_atime, .modtime = status.st_mtime};
	return VCWD_UTIME(path, &times) == 0;
}

bool jb_path_is_link(const char *path)
{
	zend_stat_t status;
	return VCWD_LSTAT(path, &status) == 0 && jb_status_is_link(&status);
}

void jb_path_remove(const char *path)
{
	if (jb_path_is_link(path) || jb_file_kind_of(path) != JB_FILE_FOLDER) {
		VCWD_UNLINK(path);
		return;
	}
	jb_string_list children = {0};
	jb_folder_list(path, &children);
	for (size_t i = 0; i < children.count; i++) {
		char *child = jb_format("%s/%s", path, children.items[i]);
		jb_path_remove(child);
		free(child);
	}
	jb_string_list_free(&children);
	VCWD_RMDIR(path);
}
