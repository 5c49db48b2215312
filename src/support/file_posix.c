#include "support/file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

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
		return jb_fail(error, JB_ERROR_IO, "Cannot read %s: it is not a regular file", path);
	}
	*file = (jb_file){descriptor, (uint64_t) status.st_size};
	return true;
}

static bool transfer(const jb_file *file, uint64_t offset, char *bytes, size_t length, bool writing)
{
	while (length) {
		ssize_t moved = writing ? pwrite((int) file->handle, bytes, length, (off_t) offset)
								: pread((int) file->handle, bytes, length, (off_t) offset);
		if (moved > 0) {
			bytes += moved;
			offset += (size_t) moved;
			length -= (size_t) moved;
		} else if (moved == 0) {
			errno = EIO;
			return false;
		} else if (errno != EINTR) {
			return false;
		}
	}
	return true;
}

bool jb_file_read_at(const jb_file *file, uint64_t offset, void *bytes, size_t length)
{
	return transfer(file, offset, bytes, length, false);
}

bool jb_file_write_at(const jb_file *file, uint64_t offset, const void *bytes, size_t length)
{
	return transfer(file, offset, (char *) bytes, length, true);
}

void jb_file_close(const jb_file *file)
{
	close((int) file->handle);
}

bool jb_file_create(jb_file *file, const char *path, int mode)
{
	*file = (jb_file){open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode), 0};
	return file->handle >= 0;
}

bool jb_file_sync(const jb_file *file)
{
	return fsync((int) file->handle) == 0;
}

bool jb_folders_exchange(const char *one, const char *other)
{
#if defined(RENAME_EXCHANGE)
	return renameat2(AT_FDCWD, one, AT_FDCWD, other, RENAME_EXCHANGE) == 0;
#elif defined(RENAME_SWAP)
	return renamex_np(one, other, RENAME_SWAP) == 0;
#else
	errno = ENOSYS;
	return false;
#endif
}
