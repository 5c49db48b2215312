#include "support/descriptors.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

size_t jb_descriptors_open(void)
{
	DIR *folder = opendir("/dev/fd");
	size_t count = 0;

	if (!folder) {
		return errno == EMFILE ? jb_descriptors_limit() : 0;
	}
	for (const struct dirent *entry; (entry = readdir(folder));) {
		count += entry->d_name[0] != '.';
	}
	closedir(folder);
	return count;
}

/* The lowest that is free. */
long jb_descriptors_mark(void)
{
	int descriptor = open("/", O_RDONLY | O_CLOEXEC);

	if (descriptor >= 0) {
		close(descriptor);
	}
	return descriptor;
}

size_t jb_descriptors_limit(void)
{
	struct rlimit limit;

	return getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY ? (size_t) limit.rlim_cur : 0;
}
