#include "support/stamp.h"

#define SECOND INT64_C(1000000000)

#if defined(__APPLE__)
#define FRACTION(status, which) ((status).st_##which##timespec.tv_nsec)
#elif defined(_WIN32)
#define FRACTION(status, which) 0
#else
#define FRACTION(status, which) ((status).st_##which##tim.tv_nsec)
#endif

#define NANOSECONDS(status, which) \
	((int64_t) ((uint64_t) (status).st_##which##time * SECOND + (uint64_t) FRACTION(status, which)))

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

bool jb_stamp_is_settled(const jb_stamp *stamp)
{
	/* Some file systems count whole seconds, or even pairs of them. */
	int64_t tick = stamp->changed % SECOND == 0 ? 2 * SECOND : SECOND / 50;
	int64_t now = jb_wall_nanoseconds();

	return stamp->changed < now - tick || stamp->changed > now + tick;
}

#ifdef _WIN32

bool jb_absolute_path(const char *path, char absolute[MAXPATHLEN])
{
	if (!expand_filepath_with_mode(path, absolute, NULL, 0, CWD_EXPAND)) {
		return false;
	}
	/* A folder's name keeps its last slash. */
	return !IS_SLASH(path[strlen(path) - 1]) || strlcat(absolute, "/", MAXPATHLEN) < MAXPATHLEN;
}

bool jb_real_path(const char *path, char real[MAXPATHLEN])
{
	realpath_cache_clean();
	return VCWD_REALPATH(path, real) != NULL;
}

#else

bool jb_absolute_path(const char *path, char absolute[MAXPATHLEN])
{
	absolute[0] = '\0';
	if (path[0] != '/') {
		if (!VCWD_GETCWD(absolute, MAXPATHLEN)) {
			return false;
		}
		strlcat(absolute, "/", MAXPATHLEN);
	}
	return strlcat(absolute, path, MAXPATHLEN) < MAXPATHLEN;
}

bool jb_real_path(const char *path, char real[MAXPATHLEN])
{
	return realpath(path, real) != NULL;
}

#endif
