#include "support/stamp.h"

#if defined(__APPLE__)
#define FRACTION(status, which) ((status).st_##which##timespec.tv_nsec)
#elif defined(_WIN32)
#define FRACTION(status, which) 0
#else
#define FRACTION(status, which) ((status).st_##which##tim.tv_nsec)
#endif

#define NANOSECONDS(status, which) \
	((int64_t) ((uint64_t) (status).st_##which##time * 1000000000 + (uint64_t) FRACTION(status, which)))

bool jb_stamp_take(const char *path, jb_stamp *stamp)
{
	zend_stat_t status;

	if (php_sys_stat(path, &status) != 0) {
		return false;
	}
	*stamp = (jb_stamp){
		.device = (uint64_t) status.st_dev,
		.inode = (uint64_t) status.st_ino,
		.size = (uint64_t) status.st_size,
		.modified = NANOSECONDS(status, m),
		.changed = NANOSECONDS(status, c),
		.is_file = S_ISREG(status.st_mode),
		.is_folder = S_ISDIR(status.st_mode),
	};
	return true;
}

bool jb_absolute_path(const char *path, char absolute[MAXPATHLEN])
{
	absolute[0] = '\0';
	if (!IS_ABSOLUTE_PATH(path, strlen(path)) && !IS_SLASH(path[0])) {
		if (!VCWD_GETCWD(absolute, MAXPATHLEN)) {
			return false;
		}
		strlcat(absolute, "/", MAXPATHLEN);
	}
	return strlcat(absolute, path, MAXPATHLEN) < MAXPATHLEN;
}

bool jb_real_path(const char *path, char real[MAXPATHLEN])
{
#ifdef _WIN32
	realpath_cache_clean();
	return VCWD_REALPATH(path, real) != NULL;
#else
	return realpath(path, real) != NULL;
#endif
}
