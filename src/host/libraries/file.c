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
		{": symbol not found", "it uses a symbol that none of its dependencies has"},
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

/* Many such libraries call functions that only glibc has, and on musl that call is a crash with no message. */
static bool is_glibc_build_on_musl(const jb_mapped_file *file)
{
	jb_binary binary = {.bytes = file->bytes, .size = file->size};

	return JB_THIS_SYSTEM == JB_SYSTEM_MUSL && jb_binary_read(&binary) && binary.system == JB_SYSTEM_GLIBC;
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

	bool is_guest = is_glibc_build_on_musl(&file);
	jb_binding_time binding = is_guest ? JB_BIND_AT_LOAD : JB_BIND_AT_CALL;
	void *library = jb_shared_library_open_with(path, provided, binding, reason, sizeof(reason));
	if (library) {
		jb_binary_read(&(jb_binary){file.bytes, file.size, .visit_export = visit, .context = context});
	} else if (is_guest) {
		jb_fail(error, JB_ERROR_LINK,
			"Cannot load %s: it is built for Linux with glibc, and needs more than musl has (%s)", path, reason);
	} else {
		explain_refusal(path, reason, error);
	}
	jb_file_unmap(&file);
	return library;
}
