#include "support/private_folder.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void jb_private_folder_name(const char *temporary_folder, char *path, size_t size)
{
	(void) snprintf(path, size, "%s/jnibridge-%lu", temporary_folder, (unsigned long) geteuid());
}

const char *jb_private_folder_ensure(const char *path)
{
	struct stat status;

	if ((mkdir(path, S_IRWXU) != 0 && errno != EEXIST) || lstat(path, &status) != 0) {
		return strerror(errno);
	}
	if (!S_ISDIR(status.st_mode)) {
		return "it is a link or a file, not a folder";
	}
	if (status.st_uid != geteuid()) {
		return "it belongs to another user";
	}
	return status.st_mode & (S_IRWXG | S_IRWXO) ? "other users have access to it" : NULL;
}
