#include "support/file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

jb_file_kind jb_file_identify(const char *path, jb_file_identity *identity)
{
	struct stat status;
	if (stat(path, &status) != 0) {
		return JB_FILE_MISSING;
	}
	*identity = (jb_file_identity){(uint64_t) status.st_dev, (uint64_t) status.st_ino};
	if (S_ISDIR(status.st_mode)) {
		return JB_FILE_FOLDER;
	}
	return S_ISREG(status.st_mode) ? JB_FILE_REGULAR : JB_FILE_OTHER;
}

bool jb_file_open(jb_file *file, const char *path, jb_error *error)
{
	/* Without O_NONBLOCK, opening a named pipe would wait for a writer. */
	int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
	if (descriptor < 0) {
		return jb_fail(error, JB_ERROR_IO, "Cannot read %s: %s", path, strerror(errno));
	}
	struct stat status;
	if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) {
		close(descriptor);
		errno = ENODEV;
		return jb_fail(error, JB_ERROR_IO, "Cannot read %s: it is not a regular file", path);
	}
	*file = (jb_file){descriptor, (uint64_t) status.st_size};
	return true;
}

ssize_t jb_file_transfer_part(const jb_file *file, uint64_t offset, char *bytes, size_t length, bool writing)
{
	return writing ? pwrite((int) file->handle, bytes, length, (off_t) offset)
				   : pread((int) file->handle, bytes, length, (off_t) offset);
}

void jb_file_close(const jb_file *file)
{
	close((int) file->handle);
}

bool jb_file_map(const char *path, jb_mapped_file *mapped)
{
	jb_file file;
	if (!jb_file_open(&file, path, NULL)) {
		return false;
	}
	void *bytes = file.size ? mmap(NULL, file.size, PROT_READ, MAP_PRIVATE, (int) file.handle, 0) : NULL;
	int cause = errno;
	jb_file_close(&file);
	errno = cause;
	*mapped = (jb_mapped_file){bytes, file.size};
	return bytes != MAP_FAILED;
}

void jb_file_unmap(const jb_mapped_file *mapped)
{
	if (mapped->bytes) {
		munmap((void *) mapped->bytes, mapped->size);
	}
}

bool jb_file_create(jb_file *file, const char *path, int mode)
{
	*file = (jb_file){open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode), 0};
	return file->handle >= 0;
}

bool jb_file_open_emptied(jb_file *file, const char *path)
{
	*file = (jb_file){open(path, O_WRONLY | O_TRUNC | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK), 0};
	return file->handle >= 0;
}

bool jb_file_sync(const jb_file *file)
{
	return fsync((int) file->handle) == 0;
}

bool jb_file_link(const char *path, const char *new_name)
{
	return link(path, new_name) == 0;
}

#ifdef __linux__
static bool copy_attribute(int descriptor, const char *model, const char *name)
{
	char *value = pemalloc(XATTR_SIZE_MAX, true);
	ssize_t size = getxattr(model, name, value, XATTR_SIZE_MAX);
	bool copied = size >= 0 && fsetxattr(descriptor, name, value, (size_t) size, 0) == 0;

	pefree(value, true);
	return copied;
}

static bool copy_attributes(int descriptor, const char *model)
{
	/* The access list is one of them, and a new file may have inherited one from its folder. */
	fremovexattr(descriptor, "system.posix_acl_access");

	ssize_t size = listxattr(model, NULL, 0);
	if (size <= 0) {
		return size == 0 || errno == ENOTSUP;
	}
	char *names = pemalloc((size_t) size, true);
	size = listxattr(model, names, (size_t) size);
	bool copied = size >= 0;
	for (const char *name = names; copied && name < names + size; name += strlen(name) + 1) {
		copied = copy_attribute(descriptor, model, name);
	}
	pefree(names, true);
	return copied;
}
#else
static bool copy_attributes(int descriptor, const char *model)
{
	return true;
}
#endif

bool jb_file_take_ownership_from(const jb_file *file, const char *model)
{
	int descriptor = (int) file->handle;
	struct stat wanted;
	struct stat result;

	/* The mode comes last, since the other two change it. The system may drop its set-group bit without a word. */
	return stat(model, &wanted) == 0 && fchown(descriptor, wanted.st_uid, wanted.st_gid) == 0
		&& copy_attributes(descriptor, model) && fchmod(descriptor, wanted.st_mode & ~S_IFMT) == 0
		&& fstat(descriptor, &result) == 0 && result.st_mode == wanted.st_mode;
}
