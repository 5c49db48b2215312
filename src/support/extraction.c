#include "support/extraction.h"

#include "support/file.h"
#include "support/private_folder.h"
#include "support/settings.h"

#include "main/php_open_temporary_file.h"

#include <libdeflate.h>

void jb_extraction_locate(jb_extraction *extraction, uint64_t key)
{
	jb_private_folder_name(php_get_temporary_directory(), extraction->root, sizeof(extraction->root));
	snprintf(extraction->folder, sizeof(extraction->folder), "%s%c%016" PRIx64, extraction->root, DEFAULT_SLASH, key);
}

static bool fail(const jb_extraction *extraction, const char *path, const char *cause, jb_error *error)
{
	return jb_fail(error, JB_ERROR_LINK, "Cannot extract %s from %s to %s: %s; sys_temp_dir chooses the place",
		extraction->what, extraction->source, path, cause);
}

bool jb_extraction_prepare(const jb_extraction *extraction, jb_error *error)
{
	const char *folders[] = {extraction->root, extraction->folder};

	for (size_t i = 0; i < JB_COUNT(folders); i++) {
		const char *problem =
			jb_path_allowed(folders[i], NULL) ? jb_private_folder_ensure(folders[i]) : "it is outside open_basedir";
		if (problem) {
			return fail(extraction, folders[i], problem, error);
		}
	}
	return true;
}

bool jb_extracted_file_matches(const char *path, uint64_t size, uint32_t crc)
{
	jb_mapped_file file;

	if (!jb_path_allowed(path, NULL) || !jb_file_map(path, &file)) {
		return false;
	}
	bool matches = file.size == size && libdeflate_crc32(0, file.bytes, file.size) == crc;
	jb_file_unmap(&file);
	return matches;
}

/* The first process to finish wins: a file that another may have loaded already must keep its identity. */
static bool publish(const char *written, const char *path, const void *bytes, size_t length)
{
	if (php_sys_link(written, path) == 0
		|| jb_extracted_file_matches(path, length, libdeflate_crc32(0, bytes, length))) {
		return true;
	}
	return VCWD_RENAME(written, path) == 0;
}

bool jb_extraction_write(
	const jb_extraction *extraction, const char *path, const void *bytes, size_t length, jb_error *error)
{
	zend_string *written = NULL;
	FILE *file = php_open_temporary_file(extraction->folder, ".", &written);
	bool success = file && fwrite(bytes, 1, length, file) == length;

	success = file && fclose(file) == 0 && success && publish(ZSTR_VAL(written), path, bytes, length);
	if (!success) {
		fail(extraction, path, strerror(errno), error);
	}
	if (written) {
		VCWD_UNLINK(ZSTR_VAL(written));
		zend_string_release(written);
	}
	return success;
}

bool jb_path_is_extracted(const char *path)
{
	char root[MAXPATHLEN];

	jb_private_folder_name(php_get_temporary_directory(), root, sizeof(root));
	size_t length = strlen(root);
	return strncmp(path, root, length) == 0 && IS_SLASH(path[length]);
}
