#include "host/libraries/file.h"

#include "runtime/jni/library_owner.h"

bool jb_library_identify(const char *path, jb_stamp *stamp)
{
	return jb_stamp_take(path, stamp) && stamp->is_file;
}

bool jb_library_has_bytes(const char *path, const jb_mapped_file *bytes)
{
	jb_mapped_file file;

	if (!jb_file_map(path, &file)) {
		return false;
	}
	bool equal = file.size > 0 && file.size == bytes->size && memcmp(file.bytes, bytes->bytes, file.size) == 0;
	jb_file_unmap(&file);
	return equal;
}

/* Maps a file that this process can run. */
static bool map_runnable(const char *path, jb_mapped_file *file, char objection[JB_OBJECTION_SIZE])
{
	if (!jb_file_map(path, file)) {
		snprintf(objection, JB_OBJECTION_SIZE, "%s", strerror(errno));
		return false;
	}
	if (jb_binary_objection(file->bytes, file->size, objection)) {
		jb_file_unmap(file);
		return false;
	}
	return true;
}

bool jb_library_objection(const char *path, char objection[JB_OBJECTION_SIZE])
{
	jb_mapped_file file;

	if (!map_runnable(path, &file, objection)) {
		return true;
	}
	jb_file_unmap(&file);
	return false;
}

/* The loader's words name the missing file, however far down the chain of dependencies it is. */
static void explain_refusal(const char *path, const char *reason, jb_error *error)
{
	static const struct {
		const char *words;
		const char *meaning;
	} causes[] = {
		{"cannot open shared object file", "a library that it depends on is missing"},
		{"Error loading shared library", "a library that it depends on is missing"},
		{"Library not loaded", "a library that it depends on is missing"},
		{"module could not be found", "a library that it depends on is missing"},
		{"' not found (required by", "it needs a newer version of a library that it depends on"},
		{"undefined symbol", "it uses a symbol that none of its dependencies has"},
		{"failed to map segment", "its file system may be mounted noexec"},
	};

	for (size_t i = 0; i < JB_COUNT(causes); i++) {
		if (strstr(reason, causes[i].words)) {
			jb_fail(error, JB_ERROR_LINK, "Cannot load %s: %s (%s)", path, causes[i].meaning, reason);
			return;
		}
	}
	jb_fail(error, JB_ERROR_LINK, "Cannot load %s: %s", path, reason);
}

void *jb_library_open(
	const char *path, const jb_shared_symbol *provided, jb_export_visitor visit, void *context, jb_error *error)
{
	char reason[2 * MAXPATHLEN];
	jb_mapped_file file;

	if (!map_runnable(path, &file, reason)) {
		jb_fail(error, JB_ERROR_LINK, "Cannot load %s: %s", path, reason);
		return NULL;
	}

	if (!jb_library_claim(path, JB_OWNER_HOST, error)) {
		jb_file_unmap(&file);
		return NULL;
	}

	void *library = jb_shared_library_open_with(path, provided, reason, sizeof(reason));
	if (library) {
		jb_binary_read(&(jb_binary){file.bytes, file.size, .visit_export = visit, .context = context});
	} else {
		explain_refusal(path, reason, error);
	}
	jb_file_unmap(&file);
	return library;
}
