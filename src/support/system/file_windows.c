#include "support/file.h"

#include "support/system/common_windows.h"

/* The most that one call of ReadFile or WriteFile is asked to move. */
#define TRANSFER_LIMIT ((size_t) 1 << 30)

static jb_file_kind kind_of_handle(HANDLE handle, BY_HANDLE_FILE_INFORMATION *status)
{
	if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, status)) {
		return JB_FILE_OTHER;
	}
	return status->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? JB_FILE_FOLDER : JB_FILE_REGULAR;
}

jb_file_kind jb_file_identify(const char *path, jb_file_identity *identity)
{
	HANDLE handle = jb_windows_open(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, 0);
	if (handle == INVALID_HANDLE_VALUE) {
		jb_windows_set_errno();
		return JB_FILE_MISSING;
	}
	BY_HANDLE_FILE_INFORMATION status = {0};
	jb_file_kind kind = kind_of_handle(handle, &status);
	CloseHandle(handle);
	identity->device = status.dwVolumeSerialNumber;
	identity->number = (uint64_t) status.nFileIndexHigh << 32 | status.nFileIndexLow;
	return kind;
}

bool jb_file_open(jb_file *file, const char *path, jb_error *error)
{
	HANDLE handle = jb_windows_open(path, GENERIC_READ, OPEN_EXISTING, 0);
	if (handle == INVALID_HANDLE_VALUE) {
		jb_windows_set_errno();
		return jb_fail(error, JB_ERROR_IO, "Cannot read %s: %s", path, strerror(errno));
	}
	BY_HANDLE_FILE_INFORMATION status;
	if (kind_of_handle(handle, &status) != JB_FILE_REGULAR) {
		CloseHandle(handle);
		errno = ENODEV;
		return jb_fail(error, JB_ERROR_IO, "Cannot read %s: it is not a regular file", path);
	}
	*file = (jb_file){(intptr_t) handle, (uint64_t) status.nFileSizeHigh << 32 | status.nFileSizeLow};
	return true;
}

ssize_t jb_file_transfer_part(const jb_file *file, uint64_t offset, char *bytes, size_t length, bool writing)
{
	HANDLE handle = (HANDLE) file->handle;
	OVERLAPPED position = {.Offset = (DWORD) offset, .OffsetHigh = (DWORD) (offset >> 32)};
	DWORD wanted = (DWORD) MIN(length, TRANSFER_LIMIT);
	DWORD moved;

	if (!(writing ? WriteFile(handle, bytes, wanted, &moved, &position)
				  : ReadFile(handle, bytes, wanted, &moved, &position))) {
		jb_windows_set_errno();
		return -1;
	}
	return moved;
}

void jb_file_close(const jb_file *file)
{
	CloseHandle((HANDLE) file->handle);
}

bool jb_file_map(const char *path, jb_mapped_file *mapped)
{
	jb_file file;
	if (!jb_file_open(&file, path, NULL)) {
		return false;
	}
	HANDLE mapping = file.size ? CreateFileMappingW((HANDLE) file.handle, NULL, PAGE_READONLY, 0, 0, NULL) : NULL;
	*mapped = (jb_mapped_file){mapping ? MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0) : NULL, file.size};
	bool succeeded = !file.size || mapped->bytes || jb_windows_set_errno();
	if (mapping) {
		CloseHandle(mapping);
	}
	jb_file_close(&file);
	return succeeded;
}

void jb_file_unmap(const jb_mapped_file *mapped)
{
	if (mapped->bytes) {
		UnmapViewOfFile(mapped->bytes);
	}
}

static bool open_for_writing(jb_file *file, const char *path, DWORD disposition)
{
	HANDLE handle = jb_windows_open(path, GENERIC_WRITE, disposition, 0);
	*file = (jb_file){(intptr_t) handle, 0};
	return handle != INVALID_HANDLE_VALUE || jb_windows_set_errno();
}

bool jb_file_create(jb_file *file, const char *path, int mode)
{
	return open_for_writing(file, path, CREATE_NEW);
}

bool jb_file_open_emptied(jb_file *file, const char *path)
{
	return open_for_writing(file, path, TRUNCATE_EXISTING);
}

bool jb_file_sync(const jb_file *file)
{
	return FlushFileBuffers((HANDLE) file->handle) || jb_windows_set_errno();
}

bool jb_file_link(const char *path, const char *new_name)
{
	jb_wide_path wide_path;
	jb_wide_path wide_name;

	return (jb_wide_path_from(&wide_path, path) && jb_wide_path_from(&wide_name, new_name)
			   && CreateHardLinkW(wide_name.text, wide_path.text, NULL))
		|| jb_windows_set_errno();
}

/* Naming another owner takes a privilege that processes seldom hold. */
bool jb_file_take_ownership_from(const jb_file *file, const char *model)
{
	return false;
}
