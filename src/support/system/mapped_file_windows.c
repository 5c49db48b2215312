#include "support/mapped_file.h"

#include "support/system/common_windows.h"

static bool map_handle(HANDLE handle, jb_mapped_file *file)
{
	LARGE_INTEGER size;
	if (!GetFileSizeEx(handle, &size)) {
		return jb_windows_set_errno();
	}
	*file = (jb_mapped_file){.size = (size_t) size.QuadPart};
	if (file->size == 0) {
		return true;
	}

	HANDLE mapping = CreateFileMappingW(handle, NULL, PAGE_READONLY, 0, 0, NULL);
	if (!mapping) {
		return jb_windows_set_errno();
	}
	file->bytes = MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0);
	bool mapped = file->bytes || jb_windows_set_errno();
	CloseHandle(mapping);
	return mapped;
}

bool jb_file_map(const char *path, jb_mapped_file *file)
{
	HANDLE handle = jb_windows_open(path, GENERIC_READ, OPEN_EXISTING, 0);
	if (handle == INVALID_HANDLE_VALUE) {
		return jb_windows_set_errno();
	}
	bool mapped = map_handle(handle, file);
	CloseHandle(handle);
	return mapped;
}

void jb_file_unmap(const jb_mapped_file *file)
{
	if (file->bytes) {
		UnmapViewOfFile(file->bytes);
	}
}
