#include "support/phar.h"

#include "support/extraction.h"

#include <libdeflate.h>

#define SCHEME "phar://"

bool jb_is_in_phar(const char *path)
{
	return strncasecmp(path, SCHEME, strlen(SCHEME)) == 0;
}

static bool look_up(const char *path, php_stream_statbuf *status)
{
	/* Asking for a wrapper that is absent would raise a warning. */
	return zend_hash_str_exists(php_stream_get_url_stream_wrappers_hash(), ZEND_STRL("phar"))
		&& php_stream_stat_path_ex(path, PHP_STREAM_URL_STAT_QUIET, status, NULL) == 0;
}

/* The phar is the first part of the path that is a file. There is none if the path starts with its alias. */
static bool stamp_archive(const char *path, jb_stamp *stamp)
{
	char archive[MAXPATHLEN];

	if (!jb_absolute_path(path + strlen(SCHEME), archive)) {
		return false;
	}
	for (char *slash = strrchr(archive, '/'); slash; slash = strrchr(archive, '/')) {
		*slash = '\0';
		if (jb_stamp_take(archive, stamp)) {
			return stamp->is_file;
		}
	}
	return false;
}

bool jb_phar_stamp(const char *path, jb_stamp *stamp)
{
	php_stream_statbuf status;

	if (!look_up(path, &status)) {
		return false;
	}
	if (!stamp_archive(path, stamp)) {
		/* The wrapper makes the inode from the phar's real name. */
		*stamp = (jb_stamp){.inode = (uint64_t) status.sb.st_ino, .modified = (int64_t) status.sb.st_mtime};
	}
	stamp->size = (uint64_t) status.sb.st_size;
	stamp->is_folder = S_ISDIR(status.sb.st_mode);
	stamp->is_file = !stamp->is_folder;
	return true;
}

bool jb_phar_list(const char *folder, jb_string_list *names)
{
	php_stream_statbuf status;
	zend_string **found = NULL;
	bool exists = look_up(folder, &status) && S_ISDIR(status.sb.st_mode);
	int count = exists ? php_stream_scandir(folder, &found, NULL, (void *) php_stream_dirent_alphasort) : -1;

	for (int i = 0; i < count; i++) {
		jb_string_list_add(names, ZSTR_VAL(found[i]));
		zend_string_release(found[i]);
	}
	if (count > 0) {
		efree((void *) found);
	}
	errno = count < 0 ? ENOENT : 0;
	return count >= 0;
}

/* The bytes are on the C heap, since a jar may be larger than memory_limit. */
static zend_string *read_whole(const char *path)
{
	php_stream *stream = php_stream_open_wrapper(path, "rb", 0, NULL);
	if (!stream) {
		return NULL;
	}
	zend_string *bytes = php_stream_copy_to_mem(stream, PHP_STREAM_COPY_ALL, true);
	php_stream_close(stream);
	return bytes ? bytes : ZSTR_EMPTY_ALLOC();
}

bool jb_phar_extract(const char *path, char copy[MAXPATHLEN], jb_error *error)
{
	zend_string *bytes = read_whole(path);
	if (!bytes) {
		return jb_fail(error, JB_ERROR_LINK, "Cannot read %s", path);
	}

	const char *name = strrchr(path, '/') + 1;
	uint32_t crc = libdeflate_crc32(0, ZSTR_VAL(bytes), ZSTR_LEN(bytes));
	jb_extraction extraction = {.what = "a file", .source = path};
	jb_extraction_locate(&extraction, (uint64_t) ZSTR_LEN(bytes) << 32 | crc);
	snprintf(copy, MAXPATHLEN, "%s%c%s", extraction.folder, DEFAULT_SLASH, name);

	bool extracted = jb_extraction_prepare(&extraction, error)
		&& (jb_extracted_file_matches(copy, ZSTR_LEN(bytes), crc)
			|| jb_extraction_write(&extraction, copy, ZSTR_VAL(bytes), ZSTR_LEN(bytes), error));
	zend_string_release(bytes);
	return extracted;
}
