#include "support/descriptors.h"

#include <dirent.h>
#include <errno.h>
#include <sys/resource.h>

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

size_t jb_descriptors_limit(void)
{
	struct rlimit limit;

	return getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY ? (size_t) limit.rlim_cur : 0;
}
