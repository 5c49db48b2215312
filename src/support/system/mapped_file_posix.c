#include "support/mapped_file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

bool jb_file_map(const char *path, jb_mapped_file *file)
{
	int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
	struct stat status;
	void *bytes = MAP_FAILED;

	if (descriptor < 0) {
		return false;
	}
	if (fstat(descriptor, &status) == 0) {
		file->size = (size_t) status.st_size;
		bytes = file->size ? mmap(NULL, file->size, PROT_READ, MAP_PRIVATE, descriptor, 0) : NULL;
	}

	int cause = errno;
	close(descriptor);
	errno = cause;
	file->bytes = bytes;
	return bytes != MAP_FAILED;
}

void jb_file_unmap(const jb_mapped_file *file)
{
	if (file->bytes) {
		munmap((void *) file->bytes, file->size);
	}
}
